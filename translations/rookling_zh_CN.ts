<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AccessibleSquare</name>
    <message>
        <source>empty</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>已拿起</translation>
    </message>
    <message>
        <source>can move here</source>
        <translation>可以走到这里</translation>
    </message>
    <message>
        <source>can capture here</source>
        <translation>可以在这里吃子</translation>
    </message>
    <message>
        <source>in danger</source>
        <translation>有危险</translation>
    </message>
    <message>
        <source>free to take</source>
        <translation>可以白吃</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>已打叉</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>attacks %1</source>
        <translation>攻击 %1</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>箭头指向 %1</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>栅栏</translation>
    </message>
    <message>
        <source>inside the fence</source>
        <translation>在栅栏里</translation>
    </message>
    <message>
        <source>in the way</source>
        <translation>障碍</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>a mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>green circle</source>
        <translation>绿色圆圈</translation>
    </message>
    <message>
        <source>red circle</source>
        <translation>红色圆圈</translation>
    </message>
    <message>
        <source>blue circle</source>
        <translation>蓝色圆圈</translation>
    </message>
    <message>
        <source>yellow circle</source>
        <translation>黄色圆圈</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Standard Chess</source>
        <translation>标准国际象棋</translation>
    </message>
    <message>
        <source>Capture the King</source>
        <translation>吃王棋</translation>
    </message>
    <message>
        <source>Pawn Race</source>
        <translation>小兵赛跑</translation>
    </message>
    <message>
        <source>Bishop against Pawns</source>
        <translation>象对兵</translation>
    </message>
    <message>
        <source>Knight against Pawns</source>
        <translation>马对兵</translation>
    </message>
    <message>
        <source>Rook against Pawns</source>
        <translation>车对兵</translation>
    </message>
    <message>
        <source>Queen against Pawns</source>
        <translation>王后对兵</translation>
    </message>
    <message>
        <source>Quest Cards</source>
        <translation>任务卡</translation>
    </message>
    <message>
        <source>Mate with Queen and Rook</source>
        <translation>后车杀王</translation>
    </message>
    <message>
        <source>Mate with Two Rooks</source>
        <translation>双车杀王</translation>
    </message>
    <message>
        <source>Mate with the Queen</source>
        <translation>单后杀王</translation>
    </message>
    <message>
        <source>Mate with a Rook</source>
        <translation>单车杀王</translation>
    </message>
    <message>
        <source>The bishop slides on the slant, and always stays on its own colour.</source>
        <translation>象斜着走，永远只走同一种颜色的格子。</translation>
    </message>
    <message>
        <source>Capture the other piece!</source>
        <translation>吃掉对方的棋子！</translation>
    </message>
    <message>
        <source>Capture all the other pieces!</source>
        <translation>吃掉对方所有的棋子！</translation>
    </message>
    <message>
        <source>Capture them all. Start with one that nobody guards!</source>
        <translation>把它们全吃掉。先吃没有保护的那个！</translation>
    </message>
    <message>
        <source>Castle! Move your king two squares towards the rook.</source>
        <translation>来王车易位吧！让国王朝车走两格。</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king castle now?</source>
        <translation>看看箭头。你的国王现在是不是可以易位？</translation>
    </message>
    <message>
        <source>Your king went for a walk and came back. May he castle now?</source>
        <translation>你的国王出去散了个步，又回来了。他现在是不是可以易位？</translation>
    </message>
    <message>
        <source>Only one side is safe. Castle there!</source>
        <translation>只有一边是安全的。往那边易位吧！</translation>
    </message>
    <message>
        <source>Clear the way, then castle!</source>
        <translation>先让出路来，再王车易位！</translation>
    </message>
    <message>
        <source>Give check: attack the king!</source>
        <translation>来将军吧：攻击国王！</translation>
    </message>
    <message>
        <source>Is your king in check?</source>
        <translation>你的国王是不是被将军了？</translation>
    </message>
    <message>
        <source>Tap the piece that gives check.</source>
        <translation>点一下正在将军的棋子。</translation>
    </message>
    <message>
        <source>Give checkmate in one move!</source>
        <translation>走一步，将杀对方！</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>走两步，将杀对方！</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Capture it en passant!</source>
        <translation>那个兵从你的兵身边冲过去了。快吃过路兵！</translation>
    </message>
    <message>
        <source>Look at the arrow. May your pawn capture en passant now?</source>
        <translation>看看箭头。你的兵现在是不是可以吃过路兵？</translation>
    </message>
    <message>
        <source>Check! Capture the piece that attacks your king.</source>
        <translation>将军！吃掉攻击你国王的那个棋子。</translation>
    </message>
    <message>
        <source>First a pawn in the middle, then the knights and bishops come out.</source>
        <translation>先把一个兵走到中心，再让马和象出动。</translation>
    </message>
    <message>
        <source>Put a pawn on one of the marked squares in the middle.</source>
        <translation>把一个兵走到中心有标记的格子上。</translation>
    </message>
    <message>
        <source>Bring a knight out to a marked square.</source>
        <translation>让一个马出动，跳到有标记的格子上。</translation>
    </message>
    <message>
        <source>Bring a bishop out to a safe marked square.</source>
        <translation>让一个象出动，走到有标记又安全的格子上。</translation>
    </message>
    <message>
        <source>Leave the marked piece where it is, and protect it with a friend.</source>
        <translation>让有标记的棋子留在原地，找个伙伴来保护它。</translation>
    </message>
    <message>
        <source>The king takes one step, any way he likes.</source>
        <translation>国王每次走一格，往哪边走都可以。</translation>
    </message>
    <message>
        <source>The knight jumps two squares along and one around the corner.</source>
        <translation>马是这样跳的：直走两格，拐弯再走一格。</translation>
    </message>
    <message>
        <source>The pawn walks straight ahead, and captures one step forward on the slant.</source>
        <translation>兵直着向前走，吃子时往斜前方走一格。</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into a queen, a rook, a bishop or a knight. You choose!</source>
        <translation>兵走到对面底线，就会变成王后、车、象或者马。你来选！</translation>
    </message>
    <message>
        <source>Turn your pawn into a queen, and keep her safe!</source>
        <translation>把你的兵变成王后，还要保护好她！</translation>
    </message>
    <message>
        <source>Walk to the far side, choose a new piece, and land on the star!</source>
        <translation>走到对面底线，选一个新棋子，再踩到星星！</translation>
    </message>
    <message>
        <source>Choose the new piece that gives checkmate!</source>
        <translation>选一个能将杀对方的新棋子！</translation>
    </message>
    <message>
        <source>The queen slides in straight lines and on the slant.</source>
        <translation>王后可以横着走、竖着走，也可以斜着走。</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as it likes.</source>
        <translation>车横着走或竖着走，想走多远就走多远。</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Tap it.</source>
        <translation>你有一个棋子有危险。点一下它。</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Make it safe!</source>
        <translation>你有一个棋子有危险。快救救它！</translation>
    </message>
    <message>
        <source>Tap the light corner square on your side of the board.</source>
        <translation>点一下你这边角上的浅色格。</translation>
    </message>
    <message>
        <source>Where does the rook start? Tap its square.</source>
        <translation>车一开始站在哪里？点一下它的格子。</translation>
    </message>
    <message>
        <source>Where does the knight start? Tap its square.</source>
        <translation>马一开始站在哪里？点一下它的格子。</translation>
    </message>
    <message>
        <source>Where does the bishop start? Tap its square.</source>
        <translation>象一开始站在哪里？点一下它的格子。</translation>
    </message>
    <message>
        <source>The king starts next to the queen. Tap his square.</source>
        <translation>国王一开始站在王后旁边。点一下他的格子。</translation>
    </message>
    <message>
        <source>Where does the pawn start? Tap its square.</source>
        <translation>兵一开始站在哪里？点一下它的格子。</translation>
    </message>
    <message>
        <source>Tap any square above the letter %1.</source>
        <translation>点一下字母 %1 上方的任意一格。</translation>
    </message>
    <message>
        <source>Tap any square in row %1.</source>
        <translation>点一下第 %1 排的任意一格。</translation>
    </message>
    <message>
        <source>Find the square %1 and tap it.</source>
        <translation>找到 %1 格，点一下它。</translation>
    </message>
    <message>
        <source>Look at your king. Is it checkmate, stalemate, or can you still move?</source>
        <translation>看看你的国王。是将杀，是逼和，还是你还能走？</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Watch out for stalemate!</source>
        <translation>走一步，将杀对方。小心别逼和哟！</translation>
    </message>
    <message>
        <source>Tap the piece that is worth the most.</source>
        <translation>点一下分值最高的棋子。</translation>
    </message>
    <message>
        <source>Look at the arrow. Would that capture win points, be a fair trade, or lose points?</source>
        <translation>看看箭头。这样吃子，是赚分、公平交换，还是亏分？</translation>
    </message>
    <message>
        <source>Make the capture that wins the most points!</source>
        <translation>用赚分最多的办法吃子！</translation>
    </message>
    <message>
        <source>Check! Move your king away.</source>
        <translation>将军！让你的国王躲开。</translation>
    </message>
    <message>
        <source>Check! Block it with another piece.</source>
        <translation>将军！用别的棋子挡住。</translation>
    </message>
    <message>
        <source>Check! Find a way out.</source>
        <translation>将军！想办法救国王。</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>车</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>象</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>王后</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>国王</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>马</translation>
    </message>
    <message>
        <source>The pawn</source>
        <translation>兵</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>吃子</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Square names</source>
        <translation>格子的名字</translation>
    </message>
    <message>
        <source>Points and trades</source>
        <translation>分值和交换</translation>
    </message>
    <message>
        <source>Keeping safe</source>
        <translation>保护棋子</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>将军</translation>
    </message>
    <message>
        <source>Out of check</source>
        <translation>化解将军</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>将杀</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>将杀还是逼和？</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>升变</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>王车易位</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>吃过路兵</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>开局几步</translation>
    </message>
    <message>
        <source>Attack two pieces at once, then capture one of them!</source>
        <translation>同时攻击两个棋子，再吃掉其中一个！</translation>
    </message>
    <message>
        <source>Capture the piece that nobody guards!</source>
        <translation>吃掉没有保护的棋子！</translation>
    </message>
    <message>
        <source>Attack a piece that is shielding its king, then capture it!</source>
        <translation>攻击替国王挡着的那个棋子，再吃掉它！</translation>
    </message>
    <message>
        <source>Chase a big piece away, then capture the piece behind it!</source>
        <translation>赶走一个大棋子，再吃掉它后面的棋子！</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>白吃一子</translation>
    </message>
    <message>
        <source>Save your piece</source>
        <translation>救救棋子</translation>
    </message>
    <message>
        <source>Checkmate in one</source>
        <translation>一步杀</translation>
    </message>
    <message>
        <source>Make a queen</source>
        <translation>变出王后</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>捉双</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>牵制</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>串击</translation>
    </message>
    <message>
        <source>No stalemate!</source>
        <translation>别逼和！</translation>
    </message>
    <message>
        <source>Checkmate in two</source>
        <translation>两步杀</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>啾啾</translation>
    </message>
    <message>
        <source>Just hatched, and misses most captures.</source>
        <translation>刚从蛋壳里出来，常常看不见能吃的棋子。</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>点点</translation>
    </message>
    <message>
        <source>Loves to grab, and forgets to look first.</source>
        <translation>见了棋子就想吃，总忘了先看一看。</translation>
    </message>
    <message>
        <source>Bumble</source>
        <translation>嗡嗡</translation>
    </message>
    <message>
        <source>Buzzes about, and misses faraway pieces.</source>
        <translation>飞来飞去，注意不到远处的棋子。</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <translation>小齿轮</translation>
    </message>
    <message>
        <source>Slow and steady, and can finish a game.</source>
        <translation>慢悠悠，稳当当，知道怎么赢到最后。</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>嗖嗖</translation>
    </message>
    <message>
        <source>Spots a quick trick.</source>
        <translation>小妙招，一眼就能发现。</translation>
    </message>
    <message>
        <source>Tock</source>
        <translation>滴答</translation>
    </message>
    <message>
        <source>Takes good care of every piece.</source>
        <translation>每个棋子都照顾得好好的。</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>星仔</translation>
    </message>
    <message>
        <source>Sees a long way ahead.</source>
        <translation>能看到好多步以后。</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>小火苗</translation>
    </message>
    <message>
        <source>Plays like a strong club player.</source>
        <translation>下起棋来像俱乐部里的高手。</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate in two moves!</source>
        <translation>你以前走过这一步。现在你换到另一队：走两步，将杀对方！</translation>
    </message>
    <message>
        <source>This is from your own game. Give checkmate in two moves!</source>
        <translation>这是你自己下过的棋。走两步，将杀对方！</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate!</source>
        <translation>你以前走过这一步。现在你换到另一队：来将杀对方吧！</translation>
    </message>
    <message>
        <source>This is from your own game. Find the checkmate!</source>
        <translation>这是你自己下过的棋。找出将杀的那一步！</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: win a piece!</source>
        <translation>你以前走过这一步。现在你换到另一队：赚一个棋子吧！</translation>
    </message>
    <message>
        <source>This is from your own game. Win a piece!</source>
        <translation>这是你自己下过的棋。赚一个棋子吧！</translation>
    </message>
    <message>
        <source>This is from your own game. Save the piece that is in danger!</source>
        <translation>这是你自己下过的棋。救救有危险的棋子！</translation>
    </message>
    <message>
        <source>This is from your own game. A checkmate is coming. Stop it!</source>
        <translation>这是你自己下过的棋。对方要将杀了，快防住！</translation>
    </message>
    <message>
        <source>From my games</source>
        <translation>我下过的棋</translation>
    </message>
    <message>
        <source>Look carefully, and find the best move!</source>
        <translation>仔细看，找出最好的一步！</translation>
    </message>
    <message>
        <source>Surprise mix</source>
        <translation>惊喜大礼包</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>还记得吗？</translation>
    </message>
    <message>
        <source>Peep! Let&apos;s play!</source>
        <translation>啾！我们来下棋吧！</translation>
    </message>
    <message>
        <source>Peep! Where did it go?</source>
        <translation>啾！它去哪儿啦？</translation>
    </message>
    <message>
        <source>Oh! I found one!</source>
        <translation>呀！我找到一个！</translation>
    </message>
    <message>
        <source>Wow, you are clever!</source>
        <translation>哇，你真聪明！</translation>
    </message>
    <message>
        <source>Uh-oh, my field is getting small!</source>
        <translation>哎呀，我的地盘越来越小啦！</translation>
    </message>
    <message>
        <source>You got me! Peep, hooray!</source>
        <translation>你捉到我啦！啾，好耶！</translation>
    </message>
    <message>
        <source>Thank you for playing with me!</source>
        <translation>谢谢你陪我玩！</translation>
    </message>
    <message>
        <source>Hello! I love to grab things!</source>
        <translation>你好！我见到什么都想拿！</translation>
    </message>
    <message>
        <source>Oops! I forgot to look.</source>
        <translation>哎呀！我忘了先看看。</translation>
    </message>
    <message>
        <source>Ooh, I could not resist!</source>
        <translation>嘻嘻，我没忍住！</translation>
    </message>
    <message>
        <source>Ooh, that was a good one!</source>
        <translation>哇，这一步真棒！</translation>
    </message>
    <message>
        <source>Where can I run now?</source>
        <translation>我还能往哪儿跑呀？</translation>
    </message>
    <message>
        <source>You caught me! Well done!</source>
        <translation>你捉住我啦！真棒！</translation>
    </message>
    <message>
        <source>That was fun! Shall we go again?</source>
        <translation>真好玩！再来一盘好不好？</translation>
    </message>
    <message>
        <source>Buzz, buzz! Here I come!</source>
        <translation>嗡嗡嗡！我来啦！</translation>
    </message>
    <message>
        <source>Buzz! I never saw that.</source>
        <translation>嗡！我都没看见。</translation>
    </message>
    <message>
        <source>Buzz, I landed on one!</source>
        <translation>嗡，我采到一个！</translation>
    </message>
    <message>
        <source>What a sweet move!</source>
        <translation>这一步比蜜还甜！</translation>
    </message>
    <message>
        <source>There is no room to fly!</source>
        <translation>没地方飞啦！</translation>
    </message>
    <message>
        <source>You win! I am buzzing for you!</source>
        <translation>你赢啦！我高兴得嗡嗡叫！</translation>
    </message>
    <message>
        <source>Thanks for buzzing about with me!</source>
        <translation>谢谢你陪我飞来飞去！</translation>
    </message>
    <message>
        <source>Hello. There is no hurry.</source>
        <translation>你好。不着急，慢慢来。</translation>
    </message>
    <message>
        <source>Oh dear. I was too slow.</source>
        <translation>哎呀，我太慢了。</translation>
    </message>
    <message>
        <source>One little step for me.</source>
        <translation>我又挪了一小步。</translation>
    </message>
    <message>
        <source>Nice and steady. I like it.</source>
        <translation>稳稳当当，我喜欢。</translation>
    </message>
    <message>
        <source>This is as snug as my shell.</source>
        <translation>这里跟我的壳里一样挤。</translation>
    </message>
    <message>
        <source>You got there first. Well done!</source>
        <translation>你先到终点啦。真棒！</translation>
    </message>
    <message>
        <source>Thank you for a lovely game.</source>
        <translation>谢谢你，这盘棋下得真开心。</translation>
    </message>
    <message>
        <source>Three, two, one, let&apos;s go!</source>
        <translation>三、二、一，出发！</translation>
    </message>
    <message>
        <source>Whoosh! That was quick!</source>
        <translation>嗖！好快呀！</translation>
    </message>
    <message>
        <source>Zoom! I spotted that one.</source>
        <translation>咻！被我发现啦。</translation>
    </message>
    <message>
        <source>What a neat trick!</source>
        <translation>好漂亮的一招！</translation>
    </message>
    <message>
        <source>I have nowhere to land!</source>
        <translation>我没地方降落啦！</translation>
    </message>
    <message>
        <source>You win! You are a star!</source>
        <translation>你赢啦！你是小明星！</translation>
    </message>
    <message>
        <source>What a ride! Thank you!</source>
        <translation>飞得真过瘾！谢谢你！</translation>
    </message>
    <message>
        <source>Tick, tock. It is time for chess!</source>
        <translation>滴答，滴答。下棋时间到！</translation>
    </message>
    <message>
        <source>Oh my! I should have guarded that.</source>
        <translation>哎哟！我该保护好它的。</translation>
    </message>
    <message>
        <source>I will take good care of this one.</source>
        <translation>这个棋子，我会好好照顾的。</translation>
    </message>
    <message>
        <source>That move came just in time!</source>
        <translation>这一步来得正是时候！</translation>
    </message>
    <message>
        <source>My time is running out!</source>
        <translation>我的时间不多啦！</translation>
    </message>
    <message>
        <source>You win, fair and square!</source>
        <translation>你赢啦，我心服口服！</translation>
    </message>
    <message>
        <source>I had a very good time. Thank you!</source>
        <translation>真是一段好时光。谢谢你！</translation>
    </message>
    <message>
        <source>Hello! I wonder what lies ahead.</source>
        <translation>你好！前面会有什么等着我们呢？</translation>
    </message>
    <message>
        <source>My telescope missed that!</source>
        <translation>我的望远镜没看到这一步！</translation>
    </message>
    <message>
        <source>I saw that one twinkling.</source>
        <translation>我看见它一闪一闪的。</translation>
    </message>
    <message>
        <source>What a bright idea!</source>
        <translation>这个主意真是闪闪发光！</translation>
    </message>
    <message>
        <source>My sky is getting small!</source>
        <translation>我的天空越来越小啦！</translation>
    </message>
    <message>
        <source>You saw further than I did!</source>
        <translation>你看得比我还远！</translation>
    </message>
    <message>
        <source>Thank you for exploring with me!</source>
        <translation>谢谢你陪我一起探险！</translation>
    </message>
    <message>
        <source>Welcome! Let us have a fine game.</source>
        <translation>欢迎！我们好好下一盘吧。</translation>
    </message>
    <message>
        <source>Well spotted, my friend.</source>
        <translation>好眼力，我的朋友。</translation>
    </message>
    <message>
        <source>A little treasure for my cave.</source>
        <translation>我的山洞里又多了个小宝贝。</translation>
    </message>
    <message>
        <source>That move has real fire!</source>
        <translation>这一步火力十足！</translation>
    </message>
    <message>
        <source>There is no room for my wings!</source>
        <translation>我的翅膀都张不开啦！</translation>
    </message>
    <message>
        <source>You beat a dragon! I am proud of you.</source>
        <translation>你赢了一条龙！我真为你骄傲。</translation>
    </message>
    <message>
        <source>It takes courage to play a dragon. Thank you!</source>
        <translation>敢和龙下棋，真勇敢。谢谢你！</translation>
    </message>
    <message>
        <source>Bishop against Two Pawns</source>
        <translation>象对两个兵</translation>
    </message>
    <message>
        <source>Knight against Two Pawns</source>
        <translation>马对两个兵</translation>
    </message>
    <message>
        <source>Rook against Three Pawns</source>
        <translation>车对三个兵</translation>
    </message>
    <message>
        <source>King against Two Pawns</source>
        <translation>国王对两个兵</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>村庄</translation>
    </message>
    <message>
        <source>The Forest</source>
        <translation>森林</translation>
    </message>
    <message>
        <source>The Mountain</source>
        <translation>高山</translation>
    </message>
    <message>
        <source>The Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>A game with Dot</source>
        <translation>和点点下一盘</translation>
    </message>
    <message>
        <source>The Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>A game with Bumble</source>
        <translation>和嗡嗡下一盘</translation>
    </message>
    <message>
        <source>Games with friends</source>
        <translation>和伙伴们下棋</translation>
    </message>
    <message>
        <source>Look at the marked piece. Do you have more attackers than it has guards?</source>
        <translation>看看有标记的棋子。你攻击它的棋子，是不是比保护它的多？</translation>
    </message>
    <message>
        <source>Capture where you have more attackers than they have guards!</source>
        <translation>哪里攻击的棋子比保护的多，就在哪里吃子！</translation>
    </message>
    <message>
        <source>Move one piece out of another&apos;s way, then capture!</source>
        <translation>让一个棋子给另一个让路，再吃子！</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>走三步，将杀对方！</translation>
    </message>
    <message>
        <source>Face the other king, with one square between!</source>
        <translation>和对方的国王面对面，中间隔一格！</translation>
    </message>
    <message>
        <source>It is your move. Can your king catch the pawn?</source>
        <translation>轮到你走。你的国王是不是追得上这个兵？</translation>
    </message>
    <message>
        <source>Step into the pawn&apos;s square!</source>
        <translation>走进兵的正方形！</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>替国王挡着的棋子，就是被牵制了。它不能让开，所以很容易捉到。</translation>
    </message>
    <message>
        <source>One piece is pinned. Attack it again, then capture it!</source>
        <translation>有个棋子被牵制了。再派一个棋子攻击它，然后吃掉它！</translation>
    </message>
    <message>
        <source>A pinned guard cannot capture back. Capture the piece that it guards!</source>
        <translation>被牵制的卫士不能吃回来。吃掉它保护的棋子吧！</translation>
    </message>
    <message>
        <source>The queen shuts him in, but leaves him a square. Her king walks up. Checkmate!</source>
        <translation>王后关住了他，但给他留了一格。自己的国王走上前来。将杀！</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>你想吃的棋子有卫士保护吗？先吃掉卫士，就没有谁保护它啦。</translation>
    </message>
    <message>
        <source>Capture the guard, then the piece that it guarded!</source>
        <translation>先吃掉卫士，再吃掉它保护的棋子！</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>车等呀等，等到两个国王面对面。这下就将杀啦！</translation>
    </message>
    <message>
        <source>They threaten checkmate. Stop it!</source>
        <translation>对方要将杀了。快防住！</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>防住将杀</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>爬梯子</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>用王后将杀</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>用一个车将杀</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>有名的将杀</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>怎样开局</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>攻击和保护</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>捉双</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>牵制</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>串击</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>闪击</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>消除保护</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>兵的正方形</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>面对面</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>刚起步</translation>
    </message>
    <message>
        <source>Rook express</source>
        <translation>特快战车</translation>
    </message>
    <message>
        <source>Solve three tasks with the rook.</source>
        <translation>用车做对三道题。</translation>
    </message>
    <message>
        <source>Slanting slide</source>
        <translation>斜斜的滑梯</translation>
    </message>
    <message>
        <source>Every which way</source>
        <translation>四面八方</translation>
    </message>
    <message>
        <source>One royal step</source>
        <translation>国王的一小步</translation>
    </message>
    <message>
        <source>Over the fence</source>
        <translation>跳过栅栏</translation>
    </message>
    <message>
        <source>Solve three tasks with the knight.</source>
        <translation>用马做对三道题。</translation>
    </message>
    <message>
        <source>Marching pawn</source>
        <translation>小兵齐步走</translation>
    </message>
    <message>
        <source>Got one!</source>
        <translation>吃到啦！</translation>
    </message>
    <message>
        <source>Capture a piece in a game.</source>
        <translation>在对局中吃掉一个棋子。</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>我的旅程</translation>
    </message>
    <message>
        <source>Meadow explorer</source>
        <translation>草地探险家</translation>
    </message>
    <message>
        <source>Finish the meadow on your journey.</source>
        <translation>走完旅程中的草地。</translation>
    </message>
    <message>
        <source>Village explorer</source>
        <translation>村庄探险家</translation>
    </message>
    <message>
        <source>Finish the village on your journey.</source>
        <translation>走完旅程中的村庄。</translation>
    </message>
    <message>
        <source>Forest explorer</source>
        <translation>森林探险家</translation>
    </message>
    <message>
        <source>Finish the forest on your journey.</source>
        <translation>走完旅程中的森林。</translation>
    </message>
    <message>
        <source>Mountain explorer</source>
        <translation>高山探险家</translation>
    </message>
    <message>
        <source>Finish the mountain on your journey.</source>
        <translation>走完旅程中的高山。</translation>
    </message>
    <message>
        <source>Castle explorer</source>
        <translation>城堡探险家</translation>
    </message>
    <message>
        <source>Finish the castle on your journey.</source>
        <translation>走完旅程中的城堡。</translation>
    </message>
    <message>
        <source>Sky explorer</source>
        <translation>天空探险家</translation>
    </message>
    <message>
        <source>Finish the sky on your journey.</source>
        <translation>走完旅程中的天空。</translation>
    </message>
    <message>
        <source>A jar of stars</source>
        <translation>一罐星星</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>伙伴</translation>
    </message>
    <message>
        <source>Pip&apos;s egg</source>
        <translation>啾啾的蛋</translation>
    </message>
    <message>
        <source>Win a game against Pip.</source>
        <translation>赢啾啾一盘棋。</translation>
    </message>
    <message>
        <source>Dot&apos;s leaf</source>
        <translation>点点的叶子</translation>
    </message>
    <message>
        <source>Win a game against Dot.</source>
        <translation>赢点点一盘棋。</translation>
    </message>
    <message>
        <source>Bumble&apos;s honey</source>
        <translation>嗡嗡的蜂蜜</translation>
    </message>
    <message>
        <source>Win a game against Bumble.</source>
        <translation>赢嗡嗡一盘棋。</translation>
    </message>
    <message>
        <source>Sprocket&apos;s race</source>
        <translation>小齿轮赛跑</translation>
    </message>
    <message>
        <source>Win a game against Sprocket.</source>
        <translation>赢小齿轮一盘棋。</translation>
    </message>
    <message>
        <source>Fizz&apos;s lift-off</source>
        <translation>嗖嗖升空</translation>
    </message>
    <message>
        <source>Win a game against Fizz.</source>
        <translation>赢嗖嗖一盘棋。</translation>
    </message>
    <message>
        <source>Tock&apos;s clock</source>
        <translation>滴答的钟</translation>
    </message>
    <message>
        <source>Win a game against Tock.</source>
        <translation>赢滴答一盘棋。</translation>
    </message>
    <message>
        <source>Nova&apos;s stars</source>
        <translation>星仔的星星</translation>
    </message>
    <message>
        <source>Win a game against Nova.</source>
        <translation>赢星仔一盘棋。</translation>
    </message>
    <message>
        <source>Ember&apos;s treasure</source>
        <translation>小火苗的宝藏</translation>
    </message>
    <message>
        <source>Win a game against Ember.</source>
        <translation>赢小火苗一盘棋。</translation>
    </message>
    <message>
        <source>Clever moves</source>
        <translation>妙招</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>将军！</translation>
    </message>
    <message>
        <source>Give check in a game.</source>
        <translation>在对局中将军一次。</translation>
    </message>
    <message>
        <source>Safe in the castle</source>
        <translation>躲进城堡</translation>
    </message>
    <message>
        <source>Castle in a game.</source>
        <translation>在对局中王车易位。</translation>
    </message>
    <message>
        <source>All grown up</source>
        <translation>长大啦</translation>
    </message>
    <message>
        <source>Take a pawn to the far side and change it, in a game.</source>
        <translation>在对局中把一个兵走到对面底线，让它升变。</translation>
    </message>
    <message>
        <source>Sneaky pawn</source>
        <translation>机灵的小兵</translation>
    </message>
    <message>
        <source>Capture en passant in a game.</source>
        <translation>在对局中吃过路兵。</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>捉双！</translation>
    </message>
    <message>
        <source>Pinned!</source>
        <translation>不许动！</translation>
    </message>
    <message>
        <source>On a skewer</source>
        <translation>一串糖葫芦</translation>
    </message>
    <message>
        <source>Peekaboo!</source>
        <translation>躲猫猫！</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>赢棋</translation>
    </message>
    <message>
        <source>King catcher</source>
        <translation>捉王小能手</translation>
    </message>
    <message>
        <source>Capture the king in Capture the King.</source>
        <translation>在“吃王棋”里吃掉国王。</translation>
    </message>
    <message>
        <source>Pawn racer</source>
        <translation>飞毛腿小兵</translation>
    </message>
    <message>
        <source>Five crowns</source>
        <translation>五顶王冠</translation>
    </message>
    <message>
        <source>Win a game of Quest Cards.</source>
        <translation>赢一盘“任务卡”。</translation>
    </message>
    <message>
        <source>My first checkmate</source>
        <translation>我的第一次将杀</translation>
    </message>
    <message>
        <source>Give checkmate in a game.</source>
        <translation>在对局中将杀对方。</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>高墙后面</translation>
    </message>
    <message>
        <source>Champion horse</source>
        <translation>冠军小马</translation>
    </message>
    <message>
        <source>Up the ladder</source>
        <translation>爬上梯子</translation>
    </message>
    <message>
        <source>Checkmate a lone king in Little games.</source>
        <translation>在“小游戏”里将杀一个孤零零的国王。</translation>
    </message>
    <message>
        <source>Never give up</source>
        <translation>永不放弃</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>坚持到底</translation>
    </message>
    <message>
        <source>After the rain</source>
        <translation>雨过天晴</translation>
    </message>
    <message>
        <source>Better together</source>
        <translation>一起玩更开心</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>和另一个人下完一盘棋。</translation>
    </message>
    <message>
        <source>Shake hands</source>
        <translation>握握手</translation>
    </message>
    <message>
        <source>Finish a game with a draw.</source>
        <translation>下出一盘和棋。</translation>
    </message>
    <message>
        <source>Ten games</source>
        <translation>十盘棋</translation>
    </message>
    <message>
        <source>Play ten games to their end.</source>
        <translation>下完十盘棋。</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Puzzle solver</source>
        <translation>解题小能手</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>解出一道棋题。</translation>
    </message>
    <message>
        <source>Puzzle wizard</source>
        <translation>解题魔法师</translation>
    </message>
    <message>
        <source>Solve 25 puzzles.</source>
        <translation>解出 25 道棋题。</translation>
    </message>
    <message>
        <source>Puzzle champion</source>
        <translation>解题冠军</translation>
    </message>
    <message>
        <source>Solve 100 puzzles.</source>
        <translation>解出 100 道棋题。</translation>
    </message>
    <message>
        <source>Up and down, and side to side: straight is how the rook will slide!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the rook moves in straight lines.</extracomment>
        <translation>上下左右一条线，战车直走快如箭！</translation>
    </message>
    <message>
        <source>On the slant, away, away! On one colour bishops stay.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the bishop moves diagonally, and keeps to one colour.</extracomment>
        <translation>小象小象斜着跑，一种颜色走到老。</translation>
    </message>
    <message>
        <source>Straight or slanting, near or far, the queen zooms like a shooting star!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the queen moves straight or diagonally, as far as she likes.</extracomment>
        <translation>横竖斜线都能行，王后远近像流星！</translation>
    </message>
    <message>
        <source>One little step, any way he may go. The king is important, and so he is slow.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the king takes one step in any direction.</extracomment>
        <translation>国王重要慢悠悠，四面八方一格走。</translation>
    </message>
    <message>
        <source>Two squares on, and one to the side. Jump, little knight! What a bumpy ride!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the knight jumps two squares along and one to the side.</extracomment>
        <translation>直走两格拐一格，小马蹦跳乐呵呵！</translation>
    </message>
    <message>
        <source>Forward, pawn, and never back. Straight to walk, and slant to snack!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the pawn walks straight ahead, never goes back, and captures diagonally.</extracomment>
        <translation>小兵直走不回头，要吃就斜咬一口！</translation>
    </message>
    <message>
        <source>The big sneeze</source>
        <translation>好大的喷嚏</translation>
    </message>
    <message>
        <source>Tap the cloud.</source>
        <translation>点一下云朵。</translation>
    </message>
    <message>
        <source>Tap me, please!</source>
        <translation>请点一下我！</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>直直往前走</translation>
    </message>
    <message>
        <source>Crack! Out pops Pip, a toy chick. Pip takes one long look at me and says, “Mama!” No, Pip. I am a tower.</source>
        <translation>咔嚓！玩具小鸡啾啾蹦了出来。啾啾盯着我看了半天，叫道：“妈妈！”不对，啾啾。我是一座小塔楼呀。</translation>
    </message>
    <message>
        <source>Tea on the slant</source>
        <translation>斜着喝茶</translation>
    </message>
    <message>
        <source>Here is Bishop, upside down in a bush. “I meant to do that,” he says. Pip looks at his feet and says, “Mama!”</source>
        <translation>这是象先生，他头朝下栽在树丛里。“我是故意的。”他说。啾啾看着他的脚，叫道：“妈妈！”</translation>
    </message>
    <message>
        <source>Slide Bishop to the teapot.</source>
        <translation>把象先生滑到茶壶那里。</translation>
    </message>
    <message>
        <source>Slide the twin to the cup.</source>
        <translation>把弟弟滑到茶杯那里。</translation>
    </message>
    <message>
        <source>The queen in a hurry</source>
        <translation>急匆匆的王后</translation>
    </message>
    <message>
        <source>“What took you so long?” she asks the ball. “Mama!” says Pip. “You may call me Your Majesty,” says the Queen. “Yes, Mama,” says Pip.</source>
        <translation>“你怎么才来呀？”她问球。“妈妈！”啾啾叫。“你可以叫我王后陛下。”王后说。“好的，妈妈。”啾啾说。</translation>
    </message>
    <message>
        <source>The lost slipper</source>
        <translation>拖鞋不见了</translation>
    </message>
    <message>
        <source>The long way to a carrot</source>
        <translation>绕远路吃胡萝卜</translation>
    </message>
    <message>
        <source>Help Knight jump out.</source>
        <translation>帮小马跳出来。</translation>
    </message>
    <message>
        <source>Jump for the carrot!</source>
        <translation>跳过去吃胡萝卜！</translation>
    </message>
    <message>
        <source>Jump again.</source>
        <translation>再跳一次。</translation>
    </message>
    <message>
        <source>One more jump!</source>
        <translation>再跳一下！</translation>
    </message>
    <message>
        <source>The smallest one</source>
        <translation>最小的一个</translation>
    </message>
    <message>
        <source>Take the strawberry, on the slant.</source>
        <translation>斜着走，吃掉草莓。</translation>
    </message>
    <message>
        <source>Tap the hat.</source>
        <translation>点一下帽子。</translation>
    </message>
    <message>
        <source>Fast mail</source>
        <translation>特快专递</translation>
    </message>
    <message>
        <source>Something is in the bush. Tap it.</source>
        <translation>树丛里有东西。点一下。</translation>
    </message>
    <message>
        <source>Slide me along to the village.</source>
        <translation>把我滑到村庄去。</translation>
    </message>
    <message>
        <source>Seven pawns and no nap</source>
        <translation>七个小兵不午睡</translation>
    </message>
    <message>
        <source>Tap the soup pot.</source>
        <translation>点一下汤锅。</translation>
    </message>
    <message>
        <source>Ring the bell.</source>
        <translation>敲一敲钟。</translation>
    </message>
    <message>
        <source>Ding, dong! Out they all come. One of them has a noodle on his ear, and he wants to keep it.</source>
        <translation>叮，当！他们全出来了。有一个耳朵上还挂着根面条，说什么也不肯摘。</translation>
    </message>
    <message>
        <source>Give a pawn a big first step.</source>
        <translation>让一个兵迈出大大的第一步。</translation>
    </message>
    <message>
        <source>Dot, put that back! Dot puts back the flag. And the bell. And a boot, and a cake, and a sheep.</source>
        <translation>点点，快放回去！点点放回了旗子。还有那口钟。还有一只靴子，一块蛋糕，和一只绵羊。</translation>
    </message>
    <message>
        <source>“Play with us,” says Dot. “Then the pawns will be tired enough to go home.” Shall we? Hold on to your socks, or Dot will have those too.</source>
        <translation>“和我们一起玩吧，”点点说，“小兵们玩累了，就肯回家啦。”好不好？看好你的袜子，不然也会被点点拿走哟。</translation>
    </message>
    <message>
        <source>A crown for Pawn</source>
        <translation>小兵的王冠</translation>
    </message>
    <message>
        <source>Help Pawn take a step.</source>
        <translation>帮小兵走一步。</translation>
    </message>
    <message>
        <source>Just one more step!</source>
        <translation>只差一步啦！</translation>
    </message>
    <message>
        <source>A pawn who gets to the other side turns into a queen! “I told you that I was just far away,” she says.</source>
        <translation>兵走到对面底线，就能变成王后！“我早说了嘛，我只是站得远。”她说。</translation>
    </message>
    <message>
        <source>Dot is hiding something. Tap Dot.</source>
        <translation>点点藏着什么东西。点一下她。</translation>
    </message>
    <message>
        <source>Thank you. Off we go, on tiptoe. Well, Knight does her best.</source>
        <translation>谢谢你。我们踮起脚尖，悄悄出发。嗯，小马已经尽力了。</translation>
    </message>
    <message>
        <source>Look before you grab</source>
        <translation>先看一看再吃</translation>
    </message>
    <message>
        <source>Tap Bumble to say hello.</source>
        <translation>点一下嗡嗡，打个招呼。</translation>
    </message>
    <message>
        <source>Slide me onto the plum pawn.</source>
        <translation>把我滑到紫梅兵的格子上。</translation>
    </message>
    <message>
        <source>Jump onto the other pawn.</source>
        <translation>跳到另一个兵的格子上。</translation>
    </message>
    <message>
        <source>But I was guarding Knight! Slide me up.</source>
        <translation>可是，我也保护着小马呀！把我往上滑。</translation>
    </message>
    <message>
        <source>Got you back! Friends look after each other. It is getting very crowded on that log.</source>
        <translation>吃回来啦！好朋友就要互相照顾。那根木头上越来越挤了。</translation>
    </message>
    <message>
        <source>The best hider in the world</source>
        <translation>捉迷藏世界冠军</translation>
    </message>
    <message>
        <source>Can you find him? Tap him.</source>
        <translation>你能找到他吗？点一下他。</translation>
    </message>
    <message>
        <source>“I am not here,” says the Plum King. “I am a tree.” Bumble says sorry, and sits down on his top branch.</source>
        <translation>“我不在这儿，”紫梅国王说，“我是一棵树。”嗡嗡说了声对不起，就坐到了他的树梢上。</translation>
    </message>
    <message>
        <source>Try to grab the key.</source>
        <translation>试着把钥匙拿过来。</translation>
    </message>
    <message>
        <source>Oh no. Tap the cloud.</source>
        <translation>不好。点一下云朵。</translation>
    </message>
    <message>
        <source>Achoo! The sneeze blows the spots off the mushroom. It blows the Plum King right to the top of the mountain.</source>
        <translation>阿嚏！喷嚏吹跑了蘑菇上的圆点，还把紫梅国王一直吹到了山顶上。</translation>
    </message>
    <message>
        <source>“Fast mail!” calls Sprocket. “Out of my way, or I will run you over!” We have plenty of time to get out of his way.</source>
        <translation>“特快专递！”小齿轮喊，“快让开，小心我撞到你们！”我们有的是时间慢慢让开。</translation>
    </message>
    <message>
        <source>The snowman with a crown</source>
        <translation>戴王冠的雪人</translation>
    </message>
    <message>
        <source>Up, up, up we climb. It is so cold that the tea has turned to ice. The King has one very cold foot. He still cannot think why.</source>
        <translation>我们爬呀，爬呀，爬呀。天太冷了，茶都冻成了冰。国王有一只脚特别冷。他还是想不通为什么。</translation>
    </message>
    <message>
        <source>Who is that? Tap and see.</source>
        <translation>那是谁？点一下看看。</translation>
    </message>
    <message>
        <source>Tap the snowman right behind her.</source>
        <translation>点一下她身后的雪人。</translation>
    </message>
    <message>
        <source>“I am not here, either,” says the snowman. Then all his snow falls off.</source>
        <translation>“我也不在这儿。”雪人说。话刚说完，他身上的雪就全掉了下来。</translation>
    </message>
    <message>
        <source>Slide me over to my friends.</source>
        <translation>把我滑到朋友们身边。</translation>
    </message>
    <message>
        <source>Oh. That is how. I do not have to do it all alone.</source>
        <translation>哦，原来是这样。我不用什么都自己一个人做。</translation>
    </message>
    <message>
        <source>When a piece attacks the king, that is called check. It is like saying, “Look out, Your Majesty, here I come!”</source>
        <translation>一个棋子攻击国王，就叫作将军。好像在说：“陛下当心，我来啦！”</translation>
    </message>
    <message>
        <source>Slide me up to the top row.</source>
        <translation>把我滑到最上面一排。</translation>
    </message>
    <message>
        <source>Help him step away.</source>
        <translation>帮他躲开。</translation>
    </message>
    <message>
        <source>“You missed me,” he says, and he does a little dance. It is not a good dance.</source>
        <translation>“没捉着！”他说着，还跳了一小段舞。跳得可真不怎么样。</translation>
    </message>
    <message>
        <source>Slide me down, and check him again.</source>
        <translation>把我往下滑，再将军一次。</translation>
    </message>
    <message>
        <source>Check! The second way is to hide behind a friend. “Any friend will do,” says the Plum King.</source>
        <translation>将军！第二个办法是藏到朋友身后。“随便哪个朋友都行。”紫梅国王说。</translation>
    </message>
    <message>
        <source>Slide the plum bishop in between.</source>
        <translation>把紫梅象滑到中间挡住。</translation>
    </message>
    <message>
        <source>Help the plum pawn capture Knight.</source>
        <translation>帮紫梅兵吃掉小马。</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>无路可逃</translation>
    </message>
    <message>
        <source>Slide the Queen up two squares.</source>
        <translation>把王后往上滑两格。</translation>
    </message>
    <message>
        <source>Help him step into the corner.</source>
        <translation>帮他走到角落里。</translation>
    </message>
    <message>
        <source>“Your turn, little rook,” says the Queen. Me? But I only sweep floors! “Then sweep that top row,” she says.</source>
        <translation>“该你了，小战车。”王后说。我？可我只会扫地呀！“那就去把最上面一排扫一扫。”她说。</translation>
    </message>
    <message>
        <source>Slide me all the way up.</source>
        <translation>把我一直滑到最上面。</translation>
    </message>
    <message>
        <source>Check! Can he step away? No. Can he hide behind a friend? No. Can he capture me? No, I am much too far away.</source>
        <translation>将军！他能躲开吗？不能。他能藏到朋友身后吗？不能。他能吃掉我吗？不能，我离他远着呢。</translation>
    </message>
    <message>
        <source>Tap him, and see if he can get out.</source>
        <translation>点一下他，看他能不能逃出去。</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>下得真开心</translation>
    </message>
    <message>
        <source>The Plum King shuts his eyes tight. “I have lost,” he says. “Here it comes. Now something terrible will happen.” We all wait.</source>
        <translation>紫梅国王紧紧闭上眼睛。“我输了，”他说，“来了来了，可怕的事情就要发生了。”我们都等着。</translation>
    </message>
    <message>
        <source>Tap him gently.</source>
        <translation>轻轻点一下他。</translation>
    </message>
    <message>
        <source>“That is all,” says our King. “I do it every day. Then we shake hands and say, good game.” This takes a while, because kings have no hands.</source>
        <translation>“就这样，”我们的国王说，“我天天都输。然后大家握握手，说一声：下得真开心。”这可费了好一会儿，因为两个国王都没有手。</translation>
    </message>
    <message>
        <source>Now bring me the key.</source>
        <translation>现在，把钥匙拿给我吧。</translation>
    </message>
    <message>
        <source>“Good game,” says the Plum King. “Can we play again?” Yes, at the castle! But it is a long way down, and kings are so slow.</source>
        <translation>“下得真开心，”紫梅国王说，“能再来一盘吗？”能呀，回城堡去下！可是下山的路那么长，国王又走得那么慢。</translation>
    </message>
    <message>
        <source>Put our King on the sled.</source>
        <translation>把我们的国王放到雪橇上。</translation>
    </message>
    <message>
        <source>Down we go! It is the first time that a king has ever gone faster than a snail. We know, because we pass Sprocket on the way.</source>
        <translation>冲下去喽！这是国王头一回比蜗牛还快。我们敢肯定，因为半路上我们超过了小齿轮。</translation>
    </message>
    <message>
        <source>Home at last</source>
        <translation>终于到家啦</translation>
    </message>
    <message>
        <source>Bring the key to the door.</source>
        <translation>把钥匙拿到门上去。</translation>
    </message>
    <message>
        <source>Click! The door swings open. Tock writes down the time, and then the time that it took to write it down.</source>
        <translation>咔嗒！门开了。滴答记下了时间，又记下了记时间花掉的时间。</translation>
    </message>
    <message>
        <source>What a mess the sneeze has made! There is a cake in the fountain. There is a boot on the flag. And how did that sheep get here?</source>
        <translation>喷嚏把这里弄得真乱！喷泉里有块蛋糕。旗子上挂着靴子。还有，那只绵羊是怎么跑到这儿来的？</translation>
    </message>
    <message>
        <source>Tap the sheep.</source>
        <translation>点一下绵羊。</translation>
    </message>
    <message>
        <source>Sweep away the leaves.</source>
        <translation>把树叶扫走。</translation>
    </message>
    <message>
        <source>Tonight there will be a real game. Everyone cheers. I cheer too, but only a little. I suppose that I will watch from behind my bucket.</source>
        <translation>今晚要下一盘真正的棋啦。大家都欢呼起来。我也欢呼了，不过只有一小声。我大概只能躲在水桶后面看吧。</translation>
    </message>
    <message>
        <source>A place for everyone</source>
        <translation>人人都有位置</translation>
    </message>
    <message>
        <source>“Everyone has a home on the board,” says Tock. “A light square goes in the corner by your right hand. And rooks live in the corners.”</source>
        <translation>“棋盘上，谁都有自己的家，”滴答说，“右手边的角上应该是浅色格。车呢，就住在角上。”</translation>
    </message>
    <message>
        <source>Put the big rook in his corner.</source>
        <translation>把大战车放到他的角上。</translation>
    </message>
    <message>
        <source>Knights live next to the rooks, and bishops live next to the knights. Knight gets there in only eleven jumps.</source>
        <translation>马住在车旁边，象住在马旁边。小马只跳了十一下就到家了。</translation>
    </message>
    <message>
        <source>Put the Queen on her own colour.</source>
        <translation>把王后放到和她颜色一样的格子上。</translation>
    </message>
    <message>
        <source>A light queen goes on a light square, to match her dress. The King goes next to her, where she can keep an eye on him.</source>
        <translation>浅色的王后站浅色格，正好配她的裙子。国王站在她旁边，好让她看着点儿。</translation>
    </message>
    <message>
        <source>Put the King next to the Queen.</source>
        <translation>把国王放到王后旁边。</translation>
    </message>
    <message>
        <source>The pawns stand in front, all in a row. Our Pawn is a pawn again. Being a queen was far too much running.</source>
        <translation>兵站在前面，排成一排。我们的小兵又变回了兵。当王后要跑来跑去，太累啦。</translation>
    </message>
    <message>
        <source>The plum pieces line up on the other side. Tock counts everybody. Then his alarm goes off. Somebody is missing!</source>
        <translation>紫梅队在对面排好了队。滴答挨个儿数了一遍。突然，他的闹钟响了。还少一个！</translation>
    </message>
    <message>
        <source>Tap the empty corner.</source>
        <translation>点一下空着的那个角。</translation>
    </message>
    <message>
        <source>Why is everyone looking at me? “That corner is for a rook,” says the Queen. “A brave one, who found us all and brought us home.”</source>
        <translation>大家怎么都看着我？“那个角是留给一个车的，”王后说，“一个勇敢的车，是它找到了我们，把大家带回了家。”</translation>
    </message>
    <message>
        <source>Please, will you put me there?</source>
        <translation>请你把我放到那里，好吗？</translation>
    </message>
    <message>
        <source>I fit! I fit exactly! I was never too small at all. It is just that nobody had ever tried.</source>
        <translation>我站得上！不大不小，刚刚好！原来我一点儿也不小，只是从来没人让我试一试。</translation>
    </message>
    <message>
        <source>One real game</source>
        <translation>一盘真正的棋</translation>
    </message>
    <message>
        <source>The trumpets play. This is my very first real game, and my wish is coming true! Our side always goes first.</source>
        <translation>喇叭吹响了。这是我的第一盘真正的棋，我的愿望要实现啦！每次都是我们这一队先走。</translation>
    </message>
    <message>
        <source>Move a pawn to the middle.</source>
        <translation>把一个兵走到中心。</translation>
    </message>
    <message>
        <source>That is a good start. A plum pawn comes to say hello. They stand nose to nose, and both make their scary face.</source>
        <translation>这个头开得好。一个紫梅兵过来打招呼。他俩鼻子对着鼻子，都摆出了凶巴巴的脸。</translation>
    </message>
    <message>
        <source>Jump Knight out.</source>
        <translation>让小马跳出来。</translation>
    </message>
    <message>
        <source>Out come the knights. Out come the bishops. I wait and wait. Rooks are very good at waiting. Is it my turn yet? Is it now?</source>
        <translation>马出动了。象出动了。我等呀，等呀。车可会等了。轮到我了吗？现在呢？</translation>
    </message>
    <message>
        <source>After the game, the King says that I am the best little rook in the land. He gets ready to bend down very, very low.</source>
        <translation>下完棋，国王说我是全国最棒的小战车。他准备深深地、深深地鞠一个躬。</translation>
    </message>
    <message>
        <source>Tap the King to help him.</source>
        <translation>点一下国王，帮帮他。</translation>
    </message>
    <message>
        <source>Plop! “My slipper!” he cries. “Who put it up there? Why did nobody tell me?” We all look at the clouds. And the clouds say: Ah. Ah.</source>
        <translation>啪嗒！“我的拖鞋！”他叫起来，“是谁把它放在我头上的？怎么没人告诉我？”我们都抬头看云。云朵说：啊……啊……</translation>
    </message>
    <message>
        <source>Not again! Hold on to your crowns! Somebody has to go up there and stop that sneeze. And I think that somebody is us.</source>
        <translation>又来了！快扶好王冠！总得有谁到天上去，让这个喷嚏停下来。我看呀，就是我们了。</translation>
    </message>
    <message>
        <source>Up, up and away</source>
        <translation>飞呀，飞上天</translation>
    </message>
    <message>
        <source>How do you get up to the sky? Knight tries jumping. She goes two up and one to the side, and lands in the fountain.</source>
        <translation>怎么才能到天上去呢？小马试着跳了一下。往上两格，往旁边一格，掉进了喷泉里。</translation>
    </message>
    <message>
        <source>Tap the rocket.</source>
        <translation>点一下火箭。</translation>
    </message>
    <message>
        <source>This is Fizz, the fastest friend of all. “Hold on tight,” says Fizz. “I will count down from ten. Ten. Oh, that takes too long!”</source>
        <translation>这是嗖嗖，伙伴里数他最快。“抓紧啦，”嗖嗖说，“我从十开始倒数。十。哎呀，这也太慢了！”</translation>
    </message>
    <message>
        <source>Send Fizz up to the sky!</source>
        <translation>把嗖嗖送上天！</translation>
    </message>
    <message>
        <source>We are all up in the sky before the King has finished sitting down.</source>
        <translation>国王还没坐下呢，我们就已经到天上了。</translation>
    </message>
    <message>
        <source>The ground up here is made of clouds. Pip looks up at the big, shiny moon. You know what Pip is going to say.</source>
        <translation>这里的地是云朵做的。啾啾抬头看着又大又亮的月亮。你一定知道啾啾要说什么。</translation>
    </message>
    <message>
        <source>Tap Pip.</source>
        <translation>点一下啾啾。</translation>
    </message>
    <message>
        <source>“Mama!” Then a deep, wet sniff comes from behind the biggest cloud. It sounds huge. It sounds as if it has teeth.</source>
        <translation>“妈妈！”这时，最大的那朵云后面，传来一阵闷闷的吸鼻涕声。听起来个头很大。听起来还长着尖牙。</translation>
    </message>
    <message>
        <source>“Maybe we should learn a few tricks first,” says Fizz. Yes, lots of tricks. Long ones. I am not scared. I always rattle like this.</source>
        <translation>“要不，我们先学几招吧。”嗖嗖说。对，多学几招。要学很久的那种。我才不怕呢。我平时就这么抖。</translation>
    </message>
    <message>
        <source>Slide the King two squares towards me.</source>
        <translation>把国王朝我这边滑两格。</translation>
    </message>
    <message>
        <source>And I hop right over him! Me, who cannot jump! That is called castling. Now the King is safe in his corner, and he wants a bedtime story.</source>
        <translation>然后我从他头上跳过去！我可是不会跳的呀！这叫作王车易位。现在国王安安全全地待在角落里，想听睡前故事了。</translation>
    </message>
    <message>
        <source>Jump Knight in between them.</source>
        <translation>让小马跳到他们中间。</translation>
    </message>
    <message>
        <source>Check! Knight is after the king and the rook. “Save me!” says the rook. “Save me first!” says the Plum King.</source>
        <translation>将军！小马同时盯上了国王和车。“救救我！”车喊。“先救我！”紫梅国王喊。</translation>
    </message>
    <message>
        <source>Help the Plum King step away.</source>
        <translation>帮紫梅国王躲开。</translation>
    </message>
    <message>
        <source>The king is safe. But they cannot both get away in one move, and the plum rook has just worked that out.</source>
        <translation>国王安全了。可是只走一步，没法两个都逃掉。紫梅车刚刚才想明白。</translation>
    </message>
    <message>
        <source>Capture the plum rook.</source>
        <translation>吃掉紫梅车。</translation>
    </message>
    <message>
        <source>Got one! For the first time ever, Knight is not the one who is out. She is so surprised that she goes and sits on the log anyway.</source>
        <translation>捉到啦！这还是头一回，出局的不是小马。她太吃惊了，结果还是跑到木头上坐下了。</translation>
    </message>
    <message>
        <source>The last sneeze</source>
        <translation>最后一个喷嚏</translation>
    </message>
    <message>
        <source>Here is the biggest cloud. All my friends are right behind me. A long way behind me. I take a deep breath.</source>
        <translation>这就是最大的那朵云。朋友们都在我身后。在我身后很远很远的地方。我深深吸了一口气。</translation>
    </message>
    <message>
        <source>Pull the cloud away.</source>
        <translation>把云朵拉开。</translation>
    </message>
    <message>
        <source>A dragon! “I am Ember,” she sniffs. “I only wanted to watch you play. But each time that I lean down to look, my nose tickles.”</source>
        <translation>是一条龙！“我叫小火苗，”她吸着鼻子说，“我只是想看你们下棋。可我一低头看，鼻子就痒痒。”</translation>
    </message>
    <message>
        <source>What is that on her nose? Tap it.</source>
        <translation>她鼻子上是什么？点一下。</translation>
    </message>
    <message>
        <source>A feather! I sweep it off with my broom. But oh no, that tickles even more. Ah. Ah. This will be the biggest sneeze of all!</source>
        <translation>一根羽毛！我用扫帚把它扫掉。糟糕，这下更痒了。啊……啊……这会是最最大的一个喷嚏！</translation>
    </message>
    <message>
        <source>“Fast mail,” says a small voice. “Parcel for Ember.” It is Sprocket! He has come all this way, and he is just in time.</source>
        <translation>“特快专递，”一个小小的声音说，“小火苗的包裹。”是小齿轮！他爬了这么远的路，来得正是时候。</translation>
    </message>
    <message>
        <source>Quick, open the parcel!</source>
        <translation>快，打开包裹！</translation>
    </message>
    <message>
        <source>It is a handkerchief, as big as a bed!</source>
        <translation>是一块手帕，有一张床那么大！</translation>
    </message>
    <message>
        <source>Hold it up to her nose.</source>
        <translation>把手帕举到她的鼻子前面。</translation>
    </message>
    <message>
        <source>Ah. Ah. Choo. It is the smallest sneeze in the world. It blows over one pawn. “Mama!” says Pip. “All right,” says Ember.</source>
        <translation>啊……啊……嚏。这是世界上最小的喷嚏，只吹倒了一个兵。“妈妈！”啾啾叫。“哎，好吧。”小火苗说。</translation>
    </message>
    <message>
        <source>“Nobody ever asks me to play,” says Ember. “They say that I am too big.” I know just how that feels, the other way round. Come home with us!</source>
        <translation>“从来没人找我下棋，”小火苗说，“他们都说我太大了。”这种滋味我最懂了，只不过正好反过来。跟我们一起回家吧！</translation>
    </message>
    <message>
        <source>So now we play every day, the big and the small, and the sheep. Sometimes we win, and sometimes we lose. We always say, good game.</source>
        <translation>现在，我们天天一起下棋，大个子，小个子，还有绵羊。有时候赢，有时候输。我们每次都会说：下得真开心。</translation>
    </message>
    <message>
        <source>Look, the wishing star is back! Tap it.</source>
        <translation>看，许愿星回来啦！点一下它。</translation>
    </message>
    <message>
        <source>Take Them All</source>
        <translation>全部吃光</translation>
    </message>
    <message>
        <source>Peep! Look out, little king!</source>
        <translation>先写谁来吃，再写一个小叉，最后写格子。</translation>
    </message>
    <message>
        <source>Oopsie! I hopped too fast!</source>
        <translation>哎呀！我蹦得太快啦！</translation>
    </message>
    <message>
        <source>Peep! That tickles!</source>
        <translation>啾！好痒呀！</translation>
    </message>
    <message>
        <source>I used to live in an egg!</source>
        <translation>我以前住在蛋里呢！</translation>
    </message>
    <message>
        <source>Mind my fluff! Peep, peep!</source>
        <translation>别弄乱我的绒毛！啾啾！</translation>
    </message>
    <message>
        <source>Eek! You spotted my king!</source>
        <translation>呀！你发现我的国王啦！</translation>
    </message>
    <message>
        <source>Oops! I moved before I looked!</source>
        <translation>哎呀！我还没看就走了！</translation>
    </message>
    <message>
        <source>Hee hee! Are you counting my spots?</source>
        <translation>嘻嘻！你在数我的斑点吗？</translation>
    </message>
    <message>
        <source>Wheee! I have wheels for feet!</source>
        <translation>哇！我的脚是轮子哦！</translation>
    </message>
    <message>
        <source>Ooh, a finger! May I grab it?</source>
        <translation>哇，手指头！我能抓一下吗？</translation>
    </message>
    <message>
        <source>Buzz! My king is in a flap!</source>
        <translation>嗡！我的国王慌啦！</translation>
    </message>
    <message>
        <source>Oops! I buzzed off too soon!</source>
        <translation>哎呀！我飞得太早啦！</translation>
    </message>
    <message>
        <source>Bzzz! You tickled my stripes!</source>
        <translation>嗡嗡！你把我的条纹挠痒啦！</translation>
    </message>
    <message>
        <source>Are you a flower? No? Oh well!</source>
        <translation>你是花吗？不是？那好吧！</translation>
    </message>
    <message>
        <source>I hum because I forget the words!</source>
        <translation>我记不住歌词，只好嗡嗡哼！</translation>
    </message>
    <message>
        <source>Oh my. My king must wake up.</source>
        <translation>哎呀，我的国王该醒醒了。</translation>
    </message>
    <message>
        <source>Oh dear. For once, I hurried.</source>
        <translation>哎呀，我难得着急了一回。</translation>
    </message>
    <message>
        <source>Hee. Hee. I even giggle slowly.</source>
        <translation>嘻。嘻。我连笑都慢慢的。</translation>
    </message>
    <message>
        <source>Knock, knock. Yes, I am home.</source>
        <translation>咚，咚。对，我在家呢。</translation>
    </message>
    <message>
        <source>I once raced a rock. It won.</source>
        <translation>我跟石头赛过跑。它赢了。</translation>
    </message>
    <message>
        <source>Beep, beep! My king needs help!</source>
        <translation>哔哔！我的国王需要帮忙！</translation>
    </message>
    <message>
        <source>Whoops! I zoomed off too soon!</source>
        <translation>糟糕！我发射得太早啦！</translation>
    </message>
    <message>
        <source>Hey! Is that my launch button?</source>
        <translation>嘿！那是我的发射按钮吗？</translation>
    </message>
    <message>
        <source>Three, two, one, achoo!</source>
        <translation>三，二，一，阿嚏！</translation>
    </message>
    <message>
        <source>Hee hee! Now I feel all fizzy!</source>
        <translation>嘻嘻！我浑身都在冒泡泡！</translation>
    </message>
    <message>
        <source>Ring, ring! Wake up, my king!</source>
        <translation>丁零零！我的国王，快醒醒！</translation>
    </message>
    <message>
        <source>Oh my! I needed one more minute.</source>
        <translation>哎哟！再给我一分钟就好了。</translation>
    </message>
    <message>
        <source>Tick, tock, tickle!</source>
        <translation>滴答，滴答，痒痒啦！</translation>
    </message>
    <message>
        <source>Is it snack time? It always is!</source>
        <translation>到点心时间了吗？随时都是！</translation>
    </message>
    <message>
        <source>Cuckoo! Oh, pardon me.</source>
        <translation>布谷！哦，不好意思。</translation>
    </message>
    <message>
        <source>Oh, my stars! You found my king!</source>
        <translation>我的星星呀！你找到我的国王啦！</translation>
    </message>
    <message>
        <source>Oops! I was looking at the moon.</source>
        <translation>哎呀！我光顾着看月亮了。</translation>
    </message>
    <message>
        <source>Ooh! Your finger looks huge from here!</source>
        <translation>哇！从这儿看，你的手指好大！</translation>
    </message>
    <message>
        <source>Twinkle, twinkle, that tickles!</source>
        <translation>一闪一闪，好痒痒！</translation>
    </message>
    <message>
        <source>Boop! Is that a shooting star?</source>
        <translation>叮！那是流星吗？</translation>
    </message>
    <message>
        <source>Oho! You dare to chase my king!</source>
        <translation>哦嗬！你敢追我的国王！</translation>
    </message>
    <message>
        <source>Hmm. I had smoke in my eyes.</source>
        <translation>嗯，刚才烟迷了我的眼睛。</translation>
    </message>
    <message>
        <source>Ho, ho! Even dragons are ticklish.</source>
        <translation>呵呵！龙也怕痒呢。</translation>
    </message>
    <message>
        <source>Careful! When I sneeze, I make toast.</source>
        <translation>小心！我一打喷嚏就能烤面包。</translation>
    </message>
    <message>
        <source>Roar! That is dragon for hello.</source>
        <translation>嗷呜！这是龙在说“你好”。</translation>
    </message>
    <message>
        <source>The light queen starts on a light square. Tap it.</source>
        <translation>浅色王后从浅色格出发。点一下那个格子。</translation>
    </message>
    <message>
        <source>The dark queen starts on a dark square. Tap it.</source>
        <translation>深色王后从深色格出发。点一下那个格子。</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>游乐场</translation>
    </message>
    <message>
        <source>Capture them all!</source>
        <translation>把它们全吃掉！</translation>
    </message>
    <message>
        <source>Tap all that this piece can capture!</source>
        <translation>点出这个棋子能吃的所有棋子！</translation>
    </message>
    <message>
        <source>Tap your piece that is in danger!</source>
        <translation>点一下你有危险的棋子！</translation>
    </message>
    <message>
        <source>Where does this piece give check?</source>
        <translation>这个棋子走到哪里能将军？</translation>
    </message>
    <message>
        <source>Where does this piece give checkmate?</source>
        <translation>这个棋子走到哪里能将杀？</translation>
    </message>
    <message>
        <source>Attack two big pieces at once in a game, from a safe square.</source>
        <translation>在对局中，从安全的格子同时攻击两个大棋子。</translation>
    </message>
    <message>
        <source>Pin a big piece in a game, from a safe square.</source>
        <translation>在对局中，从安全的格子牵制一个大棋子。</translation>
    </message>
    <message>
        <source>Skewer two big pieces in a game, from a safe square.</source>
        <translation>在对局中，从安全的格子串击两个大棋子。</translation>
    </message>
    <message>
        <source>In a game, move a piece aside, so that another one attacks a big piece.</source>
        <translation>在对局中挪开一个棋子，让另一个棋子攻击大棋子。</translation>
    </message>
    <message>
        <source>In a game, checkmate a king who is stuck behind his own pawns.</source>
        <translation>在对局中，将杀被自己的兵堵住的国王。</translation>
    </message>
    <message>
        <source>Give checkmate with a knight in a game.</source>
        <translation>在对局中用马将杀。</translation>
    </message>
    <message>
        <source>Fall far behind in a game, and still catch the king.</source>
        <translation>在对局中落后很多，最后还是捉住国王。</translation>
    </message>
    <message>
        <source>Finish another game after you lose one.</source>
        <translation>输了一盘以后，再下完一盘。</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>绵羊</translation>
    </message>
    <message>
        <source>Baa! What broom?</source>
        <translation>咩！什么扫帚呀？</translation>
    </message>
    <message>
        <source>The Plum King</source>
        <translation>紫梅国王</translation>
    </message>
    <message>
        <source>I am not here. I am a lamp.</source>
        <translation>我不在这儿。我是一盏灯。</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>风筝</translation>
    </message>
    <message>
        <source>A duck pond</source>
        <translation>鸭子池塘</translation>
    </message>
    <message>
        <source>A ball</source>
        <translation>皮球</translation>
    </message>
    <message>
        <source>A butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>A teapot</source>
        <translation>茶壶</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>花朵</translation>
    </message>
    <message>
        <source>An umbrella</source>
        <translation>雨伞</translation>
    </message>
    <message>
        <source>A fountain</source>
        <translation>喷泉</translation>
    </message>
    <message>
        <source>A pumpkin</source>
        <translation>南瓜</translation>
    </message>
    <message>
        <source>A bell</source>
        <translation>大钟</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>热气球</translation>
    </message>
    <message>
        <source>A scarecrow</source>
        <translation>稻草人</translation>
    </message>
    <message>
        <source>An apple tree</source>
        <translation>苹果树</translation>
    </message>
    <message>
        <source>A sled</source>
        <translation>雪橇</translation>
    </message>
    <message>
        <source>A snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>An owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Cookies</source>
        <translation>饼干</translation>
    </message>
    <message>
        <source>On a real board, let a grown-up put out raisins. Fetch them with your rook!</source>
        <translation>请家长在真的棋盘上放些葡萄干。用你的车把它们拿回来！</translation>
    </message>
    <message>
        <source>On a real board, race a grown-up&apos;s knight to the far side!</source>
        <translation>在真的棋盘上和家长赛马，看谁的马先跳到对面！</translation>
    </message>
    <message>
        <source>On a real board, play Pawn Race with a grown-up!</source>
        <translation>在真的棋盘上，和家长玩一盘“小兵赛跑”吧！</translation>
    </message>
    <message>
        <source>On a real board, play Capture the King with a grown-up!</source>
        <translation>在真的棋盘上，和家长下一盘“吃王棋”吧！</translation>
    </message>
    <message>
        <source>On a real board, trap a grown-up&apos;s king with your two rooks!</source>
        <translation>在真的棋盘上，用你的两个车困住家长的国王！</translation>
    </message>
    <message>
        <source>On a real board, show a grown-up where every piece lives!</source>
        <translation>在真的棋盘上，告诉家长每个棋子住在哪儿！</translation>
    </message>
    <message>
        <source>On a real board, play a whole game with a grown-up!</source>
        <translation>在真的棋盘上，和家长下一整盘棋吧！</translation>
    </message>
    <message>
        <source>Rook Round-up</source>
        <translation>捉车行动</translation>
    </message>
    <message>
        <source>Bishop Tag</source>
        <translation>象捉象</translation>
    </message>
    <message>
        <source>Queen on the Run</source>
        <translation>王后快跑</translation>
    </message>
    <message>
        <source>King Race</source>
        <translation>国王赛跑</translation>
    </message>
    <message>
        <source>Knights and the Flag</source>
        <translation>小马夺旗</translation>
    </message>
    <message>
        <source>Past the King</source>
        <translation>闯过国王</translation>
    </message>
    <message>
        <source>Half an Army</source>
        <translation>半支队伍</translation>
    </message>
    <message>
        <source>Somebody is upside down in a bush. Who can it be?</source>
        <translation>有人头朝下栽在树丛里。会是谁呢？</translation>
    </message>
    <message>
        <source>Somebody is in a great hurry. Who can it be?</source>
        <translation>有人急急忙忙的。会是谁呢？</translation>
    </message>
    <message>
        <source>I can hear snoring. Who can it be?</source>
        <translation>我听见了呼噜声。会是谁呢？</translation>
    </message>
    <message>
        <source>I can hear a very tiny voice. Who can it be?</source>
        <translation>我听见一个细细的声音。会是谁呢？</translation>
    </message>
    <message>
        <source>Something is splashing in the soup pot!</source>
        <translation>汤锅里有什么东西在扑腾！</translation>
    </message>
    <message>
        <source>Dot has grabbed something new. What can it be?</source>
        <translation>点点又拿走了一样东西。会是什么呢？</translation>
    </message>
    <message>
        <source>Something is buzzing in the dark forest!</source>
        <translation>黑黑的森林里，有什么在嗡嗡叫！</translation>
    </message>
    <message>
        <source>Why does that snowman have a crown?</source>
        <translation>那个雪人怎么戴着王冠呀？</translation>
    </message>
    <message>
        <source>The Queen has a secret plan!</source>
        <translation>王后有个秘密计划！</translation>
    </message>
    <message>
        <source>We are nearly home. Who is guarding the door?</source>
        <translation>我们快到家啦。是谁守在门口呢？</translation>
    </message>
    <message>
        <source>The King and I have a trick to show you!</source>
        <translation>国王和我有一招，要表演给你看！</translation>
    </message>
    <message>
        <source>Pip is waiting to play a real game of chess!</source>
        <translation>啾啾等着和你下一盘真正的棋呢！</translation>
    </message>
    <message>
        <source>How shall we get up to the sky?</source>
        <translation>我们怎么才能到天上去呢？</translation>
    </message>
    <message>
        <source>cup</source>
        <translation>杯子</translation>
    </message>
    <message>
        <source>Fetch the cup!</source>
        <translation>去拿杯子吧！</translation>
    </message>
    <message>
        <source>Fetch the cups!</source>
        <translation>把杯子都拿回来！</translation>
    </message>
    <message>
        <source>Each bishop has its own colour. Fetch the cups!</source>
        <translation>每个象都有自己的格子颜色。把杯子都拿回来！</translation>
    </message>
    <message>
        <source>Go and fetch, but keep off the guarded squares!</source>
        <translation>去把东西拿回来，但要躲开对方守着的格子！</translation>
    </message>
    <message>
        <source>Look before you capture! One pawn guards the other, so the rook takes the guard first.</source>
        <translation>先看一看再吃！一个兵保护着另一个，所以车先吃掉当保镖的那个。</translation>
    </message>
    <message>
        <source>The king takes two steps, and the rook hops over him. Neither may have moved before.</source>
        <translation>国王走两格，车从他头上跳过去。他们俩都得没走过才行。</translation>
    </message>
    <message>
        <source>The rook attacks the king. That is check! He must get safe right away.</source>
        <translation>车攻击国王。这就是将军！国王得马上脱险。</translation>
    </message>
    <message>
        <source>The king is in check, and there is no way out. That is checkmate, and it wins!</source>
        <translation>国王被将军，又无路可逃。这就是将杀，将杀对方就赢啦！</translation>
    </message>
    <message>
        <source>Count before you capture. With two attackers against one guard, you capture last.</source>
        <translation>先数一数再吃。两个进攻，一个保护，最后吃子的就是你。</translation>
    </message>
    <message>
        <source>One piece steps aside, and the piece behind it attacks. That is a discovered attack!</source>
        <translation>一个棋子让开路，它后面的棋子就发起攻击。这就是闪击！</translation>
    </message>
    <message>
        <source>A pawn rushes past yours. Right away, you may capture it on the square it skipped: en passant!</source>
        <translation>一个兵从你的兵身边冲过去。你可以马上在它跳过的那一格吃掉它，这就是吃过路兵！</translation>
    </message>
    <message>
        <source>A fork attacks two pieces at once. Only one of them can run away.</source>
        <translation>捉双就是同时攻击两个棋子。它们只能跑掉一个。</translation>
    </message>
    <message>
        <source>pillow</source>
        <translation>枕头</translation>
    </message>
    <message>
        <source>Fetch the pillow!</source>
        <translation>去拿枕头吧！</translation>
    </message>
    <message>
        <source>Fetch the pillows!</source>
        <translation>把枕头都拿回来！</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>胡萝卜</translation>
    </message>
    <message>
        <source>Gallop to the carrot!</source>
        <translation>跳过去拿胡萝卜！</translation>
    </message>
    <message>
        <source>Gallop to the carrots!</source>
        <translation>跳过去，把胡萝卜都拿回来！</translation>
    </message>
    <message>
        <source>Two rooks climb like feet on a ladder. One guards a row, and the other gives check.</source>
        <translation>两个车像两只脚爬梯子一样往上走。一个守住一排，另一个去将军。</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. This king is stuck behind his own pawns.</source>
        <translation>有些将杀会一次又一次出现。这个国王被自己的兵堵住了。</translation>
    </message>
    <message>
        <source>Bring out each knight and bishop once, and let your queen wait. Theirs comes too early, and is chased.</source>
        <translation>让每个马和象都出来走一步，王后先等一等。对方的王后出来得太早，被追着跑。</translation>
    </message>
    <message>
        <source>Stand face to face, one square apart, and the other king must give way. That is the opposition.</source>
        <translation>面对面站好，中间隔一格，对方的国王就得让路。这就是对王。</translation>
    </message>
    <message>
        <source>Picture a big square from the pawn to the end. A king who steps into it catches the pawn.</source>
        <translation>从兵到底线，想象一个大正方形。国王能走进去，就追得上兵。</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>草莓</translation>
    </message>
    <message>
        <source>Fetch the strawberry!</source>
        <translation>去摘草莓吧！</translation>
    </message>
    <message>
        <source>Take two steps at once!</source>
        <translation>一下子走两格！</translation>
    </message>
    <message>
        <source>A pawn never goes back. Fetch the strawberries!</source>
        <translation>兵从来不后退。把草莓都摘回来！</translation>
    </message>
    <message>
        <source>Fetch the strawberries!</source>
        <translation>把草莓都摘回来！</translation>
    </message>
    <message>
        <source>Capture to get around the pumpkin!</source>
        <translation>用吃子的办法绕过南瓜！</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king step there?</source>
        <translation>看看箭头。你的国王是不是可以走到那里？</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>蛋糕</translation>
    </message>
    <message>
        <source>Fetch the cake!</source>
        <translation>去拿蛋糕吧！</translation>
    </message>
    <message>
        <source>Fetch the cakes!</source>
        <translation>把蛋糕都拿回来！</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>鸡蛋</translation>
    </message>
    <message>
        <source>Slide to the broom!</source>
        <translation>滑到扫帚那里！</translation>
    </message>
    <message>
        <source>broom</source>
        <translation>扫帚</translation>
    </message>
    <message>
        <source>Fetch the egg!</source>
        <translation>去捡鸡蛋吧！</translation>
    </message>
    <message>
        <source>Fetch the eggs!</source>
        <translation>把鸡蛋都捡回来！</translation>
    </message>
    <message>
        <source>A piece in danger can run, or a friend can protect it. Here the pawn protects the knight.</source>
        <translation>棋子有危险，可以逃跑，也可以让伙伴来保护。这里是兵在保护马。</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. Each queen stands on her own colour.</source>
        <translation>车放在角上，接着是马，然后是象。王后站在和自己颜色一样的格子上。</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece. When it steps aside, you capture the one behind it.</source>
        <translation>串击就是先攻击一个大棋子。它一让开，你就吃掉后面那个。</translation>
    </message>
    <message>
        <source>Every square has a name: the letter below it, then the number beside it. The rook slides to e4.</source>
        <translation>每个格子都有名字：先说下面的字母，再说旁边的数字。车滑到了 e4。</translation>
    </message>
    <message>
        <source>The king is not in check, but nothing can move. That is stalemate, and nobody wins.</source>
        <translation>国王没被将军，可是所有棋子都走不了。这就是逼和，谁也没赢。</translation>
    </message>
    <message>
        <source>Look out! Queen and bishop aim beside the king: the four-move checkmate. A pawn steps in the way.</source>
        <translation>当心！王后和象都瞄准了国王旁边，这是四步杀。一个兵走上来挡住了路。</translation>
    </message>
    <message>
        <source>A pawn is worth 1, a knight or bishop 3, a rook 5, and the queen 9.</source>
        <translation>兵值 1 分，马和象各值 3 分，车值 5 分，王后值 9 分。</translation>
    </message>
    <message>
        <source>There are three ways out of check. Block it. Capture the attacker. Move the king away!</source>
        <translation>被将军时有三个办法。挡住它。吃掉来攻击的棋子。让国王躲开！</translation>
    </message>
    <message>
        <source>Go and fetch!</source>
        <translation>去拿回来吧！</translation>
    </message>
    <message>
        <source>Find a safe way there!</source>
        <translation>找一条安全的路走过去！</translation>
    </message>
    <message>
        <source>Win Bishop Tag twice.</source>
        <translation>赢两盘“象捉象”。</translation>
    </message>
    <message>
        <source>Win Queen on the Run twice.</source>
        <translation>赢两盘“王后快跑”。</translation>
    </message>
    <message>
        <source>Win the King Race twice.</source>
        <translation>赢两盘“国王赛跑”。</translation>
    </message>
    <message>
        <source>Win Past the King twice.</source>
        <translation>赢两盘“闯过国王”。</translation>
    </message>
    <message>
        <source>My first games</source>
        <translation>我的头几盘棋</translation>
    </message>
    <message>
        <source>Play three games to their end.</source>
        <translation>下完三盘棋。</translation>
    </message>
    <message>
        <source>Collect 120 stars in lessons and puzzles.</source>
        <translation>在课程和棋题中收集 120 颗星星。</translation>
    </message>
    <message>
        <source>Collect 400 stars in lessons and puzzles.</source>
        <translation>在课程和棋题中收集 400 颗星星。</translation>
    </message>
    <message>
        <source>Win a Pawn Race twice.</source>
        <translation>赢两盘“小兵赛跑”。</translation>
    </message>
    <message>
        <source>Solve twenty tasks that you missed at first.</source>
        <translation>做对二十道一开始做错的题。</translation>
    </message>
    <message>
        <source>I am the little rook. I am too small for chess, so I sweep. I wish for one real game! But what is that noise? Ah. Ah.</source>
        <translation>我是小战车。我太小了，不能下棋，只好扫地。真希望能下一盘真正的棋呀！咦，什么声音？啊……啊……</translation>
    </message>
    <message>
        <source>Achoo! It is the biggest sneeze in the world. Away go all the pieces. Away goes my broom!</source>
        <translation>阿嚏！这是世界上最大的喷嚏。所有的棋子都飞走了。我的扫帚也飞走了！</translation>
    </message>
    <message>
        <source>My broom! Oh no, it is night already! It is very dark, and it smells of soap.</source>
        <translation>我的扫帚！糟糕，天已经黑了！到处黑乎乎的，还有一股肥皂味儿。</translation>
    </message>
    <message>
        <source>Oh. That was my bucket. Will you help me find all the pieces? Look, an egg. Why is it ticking?</source>
        <translation>哦，原来是我的水桶。你能帮我找到所有的棋子吗？看，一个蛋。它怎么滴答滴答响呀？</translation>
    </message>
    <message>
        <source>Slide me up to it.</source>
        <translation>把我往上滑到它那里。</translation>
    </message>
    <message>
        <source>Slide me to the sheep.</source>
        <translation>把我滑到绵羊那边。</translation>
    </message>
    <message>
        <source>Rooks cannot jump. I wave my broom at the sheep. The sheep thinks about it. Then the sheep eats my broom.</source>
        <translation>车不会跳。我朝绵羊挥挥扫帚。绵羊想了想。然后，绵羊把我的扫帚吃了。</translation>
    </message>
    <message>
        <source>A basket of eggs</source>
        <translation>一篮鸡蛋</translation>
    </message>
    <message>
        <source>What a lot of eggs! Pip calls each one Mama.</source>
        <translation>好多鸡蛋呀！啾啾管每一个都叫妈妈。</translation>
    </message>
    <message>
        <source>Fetch one more!</source>
        <translation>再去拿一个！</translation>
    </message>
    <message>
        <source>Pull him out!</source>
        <translation>把他拔出来！</translation>
    </message>
    <message>
        <source>Pop! Bishop needs a cup of tea. He only slides on the slant.</source>
        <translation>啵！象先生得喝杯茶了。他只会斜着走。</translation>
    </message>
    <message>
        <source>But the cup is on a dark square. He can never, ever land on it. Here comes his twin!</source>
        <translation>可是杯子在深色格上。他永远永远也走不到那里。他的双胞胎弟弟来啦！</translation>
    </message>
    <message>
        <source>So one has all the tea, and one has the cup. It is always a very long tea party.</source>
        <translation>这下，一个有茶没杯子，一个有杯子没茶。他们的茶会总是开得特别久。</translation>
    </message>
    <message>
        <source>Cups for everyone</source>
        <translation>人人都有杯子</translation>
    </message>
    <message>
        <source>So many cups! Now everyone can come to tea.</source>
        <translation>好多杯子呀！这下大家都能来喝茶啦。</translation>
    </message>
    <message>
        <source>Something zooms past. It is the Queen, and she is in a hurry!</source>
        <translation>有什么东西飞快地冲了过去。是王后，她正着急呢！</translation>
    </message>
    <message>
        <source>Slide her to the umbrella.</source>
        <translation>把她滑到雨伞那里。</translation>
    </message>
    <message>
        <source>She can go straight, like me, and on the slant, like Bishop.</source>
        <translation>她能像我一样直着走，还能像象先生一样斜着走。</translation>
    </message>
    <message>
        <source>Now to the cake!</source>
        <translation>现在去蛋糕那里！</translation>
    </message>
    <message>
        <source>The Queen is so quick that she can play catch all by herself.</source>
        <translation>王后跑得可快了，自己就能跟自己玩接球。</translation>
    </message>
    <message>
        <source>Tap the ball.</source>
        <translation>点一下皮球。</translation>
    </message>
    <message>
        <source>Cake for the Queen</source>
        <translation>给王后的蛋糕</translation>
    </message>
    <message>
        <source>Cake for everyone! But where is the King? “He cannot have gone far,” she says. “He never has.”</source>
        <translation>大家都有蛋糕吃啦！可是国王在哪儿呢？“他走不远的，”王后说，“他从来就没走远过。”</translation>
    </message>
    <message>
        <source>We hear snoring. The King has slept through the whole sneeze!</source>
        <translation>我们听见了呼噜声。那么大的喷嚏，国王居然一直在睡！</translation>
    </message>
    <message>
        <source>Wake him up!</source>
        <translation>叫醒他！</translation>
    </message>
    <message>
        <source>“Is it lunch?” he asks. “And who has taken my slipper?” Hush, do not tell.</source>
        <translation>“该吃午饭了吗？”他问，“谁拿了我的拖鞋？”嘘，别说出来。</translation>
    </message>
    <message>
        <source>Help him take one step.</source>
        <translation>帮他走一步。</translation>
    </message>
    <message>
        <source>“What a long walk!” he says. “Are we nearly there?”</source>
        <translation>“好长的路呀！”他说，“快到了吗？”</translation>
    </message>
    <message>
        <source>One more step!</source>
        <translation>再走一步！</translation>
    </message>
    <message>
        <source>He looks for his slipper under the sheep. The sheep tries not to laugh.</source>
        <translation>他到绵羊肚子底下找拖鞋。绵羊使劲憋着不笑。</translation>
    </message>
    <message>
        <source>Now to the pillow!</source>
        <translation>现在去枕头那里！</translation>
    </message>
    <message>
        <source>Three whole steps! The King is the most important piece, so we keep him safe. Even when he snores.</source>
        <translation>整整三步！国王是最重要的棋子，我们要保护好他。他打呼噜的时候也一样。</translation>
    </message>
    <message>
        <source>A pile of pillows</source>
        <translation>一堆枕头</translation>
    </message>
    <message>
        <source>So many pillows! The King wants to try every one.</source>
        <translation>好多枕头呀！国王每一个都想躺一躺。</translation>
    </message>
    <message>
        <source>It is Knight! “She is stuck for ever,” says Bishop. “Nobody can get past a sheep.”</source>
        <translation>是小马！“她永远也出不来了，”象先生说，“谁也过不了绵羊这一关。”</translation>
    </message>
    <message>
        <source>Knight can jump over anyone! Now she sees a carrot, right next to her.</source>
        <translation>小马能从任何人头上跳过去！这时，她看见身边有一根胡萝卜。</translation>
    </message>
    <message>
        <source>Oops. Knight cannot take one small step. It takes her half the night to get into bed.</source>
        <translation>哎呀。小马不会只走一小步。每天光是跳上床，就要跳到半夜。</translation>
    </message>
    <message>
        <source>Missed again! The carrot is starting to feel quite safe.</source>
        <translation>又没跳中！胡萝卜都开始放心了。</translation>
    </message>
    <message>
        <source>Crunch! Three jumps, to go one square. “And that was the short way,” says Knight.</source>
        <translation>咔嚓！跳了三次，才挪了一格。小马说：“我这还是抄的近路呢。”</translation>
    </message>
    <message>
        <source>A basket of carrots</source>
        <translation>一篮胡萝卜</translation>
    </message>
    <message>
        <source>Knight shares out your carrots: one for me, and the rest for her.</source>
        <translation>小马来分你的胡萝卜啦：一根给我，剩下的全归她。</translation>
    </message>
    <message>
        <source>It is Pawn, and she is tiny. “I am not small,” she says. “I am just far away.”</source>
        <translation>是小兵，她只有一丁点儿大。“我才不小呢，”她说，“我只是站得远。”</translation>
    </message>
    <message>
        <source>Her first step can be two squares!</source>
        <translation>她的第一步可以走两格！</translation>
    </message>
    <message>
        <source>A pumpkin is in the way. She makes her scary face. The pumpkin does not care.</source>
        <translation>一个南瓜挡住了路。她摆出凶巴巴的脸。南瓜理都不理。</translation>
    </message>
    <message>
        <source>Yum! Oh dear, she has left her hat at the start.</source>
        <translation>真好吃！哎呀，她把帽子忘在起点了。</translation>
    </message>
    <message>
        <source>Pawns never go back, so the sheep gets a new hat. “On the other side, I will have a crown,” says Pawn.</source>
        <translation>兵从来不后退，于是绵羊有了一顶新帽子。小兵说：“等我走到对面，就有王冠戴啦。”</translation>
    </message>
    <message>
        <source>A basket of strawberries</source>
        <translation>一篮草莓</translation>
    </message>
    <message>
        <source>Your strawberries are bigger than Pawn. “They are not big,” she says. “They are just very near.”</source>
        <translation>你的草莓比小兵还大。“它们才不大呢，”她说，“它们只是离得近。”</translation>
    </message>
    <message>
        <source>You found us all! No chick has ever had so many mamas.</source>
        <translation>你把我们都找到啦！从来没有哪只小鸡有这么多妈妈。</translation>
    </message>
    <message>
        <source>It is Sprocket the snail. “Fast mail!” he says. “For someone up in the sky.”</source>
        <translation>是蜗牛小齿轮。“特快专递！”他说，“要送到天上去。”</translation>
    </message>
    <message>
        <source>Send him on his way!</source>
        <translation>送他出发吧！</translation>
    </message>
    <message>
        <source>Goodbye, Sprocket! We wave. We have lunch. We wave again. He has almost reached the flower.</source>
        <translation>再见，小齿轮！我们挥挥手。我们吃了顿午饭。我们再挥挥手。他就快爬到那朵花跟前了。</translation>
    </message>
    <message>
        <source>Then we hear a bell, and a crash, and a lot of shouting.</source>
        <translation>忽然，我们听见当当的钟声，哐啷一声响，还有一片吵闹声。</translation>
    </message>
    <message>
        <source>That is the sound of seven pawns who have not had their nap. Come on!</source>
        <translation>这是七个没睡午觉的小兵的声音。快走！</translation>
    </message>
    <message>
        <source>There is a pawn on the roof. There is a pawn in the well. Where is the next one?</source>
        <translation>屋顶上有一个小兵。水井里有一个小兵。下一个在哪儿呢？</translation>
    </message>
    <message>
        <source>He thought it was a bath! The pawns will not come home. They only want to race.</source>
        <translation>他还以为这是澡盆！小兵们不肯回家。他们只想赛跑。</translation>
    </message>
    <message>
        <source>Here is Dot, to start the race. Dot loves to grab things. She has just grabbed the finish flag.</source>
        <translation>点点来喊“预备，跑”啦。点点见什么拿什么。她刚刚把终点的旗子拿走了。</translation>
    </message>
    <message>
        <source>Dot grabs the cards</source>
        <translation>点点拿走了卡片</translation>
    </message>
    <message>
        <source>Dot has grabbed some cards! This one says that Knight must jump twice.</source>
        <translation>点点拿来了几张卡片！这一张说，小马要跳两次。</translation>
    </message>
    <message>
        <source>Help Knight jump.</source>
        <translation>帮小马跳一下。</translation>
    </message>
    <message>
        <source>That is one jump.</source>
        <translation>跳了一次啦。</translation>
    </message>
    <message>
        <source>Do what your card shows, and you win a crown. Dot, put that back!</source>
        <translation>完成卡片上的任务，就能得到一顶王冠。点点，快放回去！</translation>
    </message>
    <message>
        <source>Everyone is worn out, but our own little Pawn is still going.</source>
        <translation>大家都累坏了，只有我们的小兵还在走。</translation>
    </message>
    <message>
        <source>“You are too small,” someone calls. So I shout, “Keep going, Pawn!”</source>
        <translation>有人喊：“你太小啦！”于是我大声喊：“小兵，加油！”</translation>
    </message>
    <message>
        <source>The King looks at both queens. Now there are two of them to tell him to hurry up.</source>
        <translation>国王看看两个王后。这下，有两个王后催他快点走了。</translation>
    </message>
    <message>
        <source>Footprints! The Plum King has the key to the castle, and he went into the forest.</source>
        <translation>是脚印！紫梅国王带着城堡的钥匙，走进森林里去了。</translation>
    </message>
    <message>
        <source>Put the footprints back.</source>
        <translation>把脚印放回去。</translation>
    </message>
    <message>
        <source>Here is Bumble the bee, who cannot see very far. “Good morning, Your Majesty,” says Bumble, to a mushroom.</source>
        <translation>这是蜜蜂嗡嗡，远一点儿的东西就看不清。“早上好，陛下。”嗡嗡对一朵蘑菇说。</translation>
    </message>
    <message>
        <source>“The plum pieces are playing tag. If one lands on your square, you must sit on the log.”</source>
        <translation>“紫梅队在玩捉人游戏。要是他们走到你的格子上，你就得去木头上坐着。”</translation>
    </message>
    <message>
        <source>That is called capturing, and we can do it too.</source>
        <translation>这叫作吃子，我们也会。</translation>
    </message>
    <message>
        <source>Got you! He does not mind, because the log has cookies. Now Knight sees another pawn.</source>
        <translation>捉到啦！他一点儿也不难过，因为木头那儿有饼干。这时小马看见了另一个兵。</translation>
    </message>
    <message>
        <source>Oh dear. The plum rook was guarding it. Always look before you grab! Knight says that she only did it for the cookies.</source>
        <translation>哎呀。紫梅车正保护着那个兵呢。一定要先看一看再吃！小马说，她本来就是为了去吃饼干。</translation>
    </message>
    <message>
        <source>The Plum King says that he is the best hider in the whole world.</source>
        <translation>紫梅国王说，自己是全世界最会藏的。</translation>
    </message>
    <message>
        <source>May we have the key? “No,” he says. “At home we will play chess. And I might lose!”</source>
        <translation>把钥匙给我们，好吗？“不给，”他说，“回了家就要下棋。我可能会输呀！”</translation>
    </message>
    <message>
        <source>He runs away as fast as a king can. One step. One more step. Then we hear it again. Ah. Ah.</source>
        <translation>他用国王最快的速度逃跑了。一步。又一步。这时，我们又听见了那个声音。啊……啊……</translation>
    </message>
    <message>
        <source>It is Nova. “I can see the moon,” she says. “I can see next Tuesday. But I cannot see any Plum King.”</source>
        <translation>是星仔。“我看得见月亮，”她说，“我看得见下个星期二。可我就是看不见紫梅国王。”</translation>
    </message>
    <message>
        <source>“Up here we play by the real rules,” he says. “Nobody may ever capture a king. So there!”</source>
        <translation>“山上用的是真正的规则，”他说，“谁也不许吃掉国王。哼！”</translation>
    </message>
    <message>
        <source>“But you can trap him,” says Nova. How can one little rook trap a king?</source>
        <translation>“不过，你可以困住他。”星仔说。我这么一个小战车，怎么困得住国王呢？</translation>
    </message>
    <message>
        <source>Check! A king in check must get safe at once.</source>
        <translation>将军！国王被将军了，就得马上脱险。</translation>
    </message>
    <message>
        <source>Three ways out</source>
        <translation>三个办法</translation>
    </message>
    <message>
        <source>The Plum King has three ways out of check. The first way is to step away.</source>
        <translation>紫梅国王被将军时，有三个办法脱险。第一个办法是躲开。</translation>
    </message>
    <message>
        <source>“Why is it always me?” asks the plum bishop. Check again! The third way is to capture.</source>
        <translation>“怎么每次都是我？”紫梅象问。又将军啦！第三个办法是吃子。</translation>
    </message>
    <message>
        <source>Knight is out again. She asks if this mountain has any cookies.</source>
        <translation>小马又出局了。她问这座山上有没有饼干。</translation>
    </message>
    <message>
        <source>The Queen whispers her secret plan. “What a good plan to trap him!” shouts the King. The Queen sighs.</source>
        <translation>王后悄悄说出她的秘密计划。国王大声喊：“用这个办法困住他，真是太妙啦！”王后叹了口气。</translation>
    </message>
    <message>
        <source>The Queen guards that whole row, like a fence. “I did not want to come down anyway,” says the Plum King.</source>
        <translation>王后守住了整整一排，就像一道栅栏。“我本来就不想下去。”紫梅国王说。</translation>
    </message>
    <message>
        <source>Check, and no way out. That is checkmate, and it wins the game. We did it!</source>
        <translation>将军，而且无路可逃。这就是将杀，将杀了对方就赢啦。我们做到了！</translation>
    </message>
    <message>
        <source>Kings never touch</source>
        <translation>国王不能挨在一起</translation>
    </message>
    <message>
        <source>Our King wants a hug. But kings may never, ever touch.</source>
        <translation>我们的国王想要抱一抱。可是两个国王永远永远不能挨在一起。</translation>
    </message>
    <message>
        <source>Bring him as near as he may go.</source>
        <translation>帮他走过去，能走多近就走多近。</translation>
    </message>
    <message>
        <source>One square always stays between them. So they just wave.</source>
        <translation>他们中间总要隔着一格。所以只好互相挥挥手。</translation>
    </message>
    <message>
        <source>Nothing happens. He still has his crown, and his friends. “Is that all that losing is?” he asks.</source>
        <translation>什么也没发生。王冠还在，朋友们也还在。“原来输棋就只是这样呀？”他问。</translation>
    </message>
    <message>
        <source>Home at last! “You are three days and one minute late,” says Tock the tortoise. “Wipe your feet.”</source>
        <translation>终于到家啦！“你们迟到了三天零一分钟，”乌龟滴答说，“先把脚擦干净。”</translation>
    </message>
    <message>
        <source>The sheep coughs, and out comes my broom. It is a bit wet.</source>
        <translation>绵羊一咳嗽，把我的扫帚咳了出来。有点儿湿答答的。</translation>
    </message>
    <message>
        <source>There is the great chess board! Tock counts the squares twice, in case one has run away.</source>
        <translation>大棋盘露出来啦！滴答把格子数了两遍，生怕有哪一格溜走了。</translation>
    </message>
    <message>
        <source>Two steps on one day</source>
        <translation>一天走两格</translation>
    </message>
    <message>
        <source>The King and I have a trick. If we have not moved yet, he may take two steps. “Two?” he says. “On the same day?”</source>
        <translation>国王和我有一招。只要我们都还没走过，他就可以走两格。“两格？”他说，“一天之内？”</translation>
    </message>
    <message>
        <source>Now! Castle: slide the King two squares.</source>
        <translation>就是现在！王车易位：把国王滑两格。</translation>
    </message>
    <message>
        <source>I moved! Did you see? I hopped right over the King, and now he is safe. Even Tock says that it was a good move.</source>
        <translation>我走了一步！你看见了吗？我从国王头上跳了过去，现在他安全啦。连滴答都说这是一步好棋。</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>一次捉两个</translation>
    </message>
    <message>
        <source>Here is a trick called the fork. The plum pieces say that it will never work on them.</source>
        <translation>这一招叫作捉双。紫梅队说，他们才不会上当呢。</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Can your knight get to the carrot?</source>
        <translation>你的马能跳到胡萝卜那里吗？</translation>
    </message>
    <message>
        <source>Can you castle?</source>
        <translation>你会王车易位吗？</translation>
    </message>
    <message>
        <source>Do you remember? We found Pip and the eggs.</source>
        <translation>还记得吗？我们找到了啾啾和鸡蛋。</translation>
    </message>
    <message>
        <source>Do you remember? We had tea with Bishop.</source>
        <translation>还记得吗？我们和象先生一起喝了茶。</translation>
    </message>
    <message>
        <source>Do you remember? We fetched cakes with the Queen.</source>
        <translation>还记得吗？我们和王后一起拿了蛋糕。</translation>
    </message>
    <message>
        <source>Do you remember? We woke the King.</source>
        <translation>还记得吗？我们叫醒了国王。</translation>
    </message>
    <message>
        <source>Do you remember? We jumped for carrots with Knight.</source>
        <translation>还记得吗？我们和小马一起跳着去拿胡萝卜。</translation>
    </message>
    <message>
        <source>Do you remember? We picked strawberries with Pawn.</source>
        <translation>还记得吗？我们和小兵一起摘了草莓。</translation>
    </message>
    <message>
        <source>Nova can see something coming. Where will it land?</source>
        <translation>星仔看见有东西要掉下来了。会落在哪儿呢？</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>港口</translation>
    </message>
    <message>
        <source>Something has vanished at the harbour. I need a partner.</source>
        <translation>港口有样东西不见了。我需要一个搭档。</translation>
    </message>
    <message>
        <source>Somebody saw everything, and he does not want to talk.</source>
        <translation>有人全都看见了，可他不想说。</translation>
    </message>
    <message>
        <source>The Queen has a present for the Plum King. He will not like it.</source>
        <translation>王后要送紫梅国王一份礼物。他可不会喜欢。</translation>
    </message>
    <message>
        <source>A game with Sprocket</source>
        <translation>和小齿轮下一盘</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>小镇</translation>
    </message>
    <message>
        <source>The chess club has ninety rules. Shall we hear the first?</source>
        <translation>棋社有九十条规矩。先听听第一条吧？</translation>
    </message>
    <message>
        <source>The Plum King has written a very long speech. Can we stop him?</source>
        <translation>紫梅国王写了一篇好长的演讲稿。我们拦得住他吗？</translation>
    </message>
    <message>
        <source>A game with Fizz</source>
        <translation>和嗖嗖下一盘</translation>
    </message>
    <message>
        <source>Games at the club</source>
        <translation>棋社对局</translation>
    </message>
    <message>
        <source>Their knight wants to fork king and rook. See it coming, and guard the square first.</source>
        <translation>对方的马想对国王和车捉双。早点儿看出来，先守住那一格。</translation>
    </message>
    <message>
        <source>They are planning a fork. Stop it!</source>
        <translation>对方想捉双。快阻止！</translation>
    </message>
    <message>
        <source>One of your pieces is pinned. Act now, before they win it!</source>
        <translation>你有一个棋子被牵制了。趁它还没被吃掉，快想办法！</translation>
    </message>
    <message>
        <source>Two pieces give check at once. No block or capture stops both, so the king must move.</source>
        <translation>两个棋子同时将军。挡也好，吃也好，都只能对付一个，所以国王只能走开。</translation>
    </message>
    <message>
        <source>Give a double check that is checkmate!</source>
        <translation>用双将来将杀！</translation>
    </message>
    <message>
        <source>Give a double check, then capture their queen!</source>
        <translation>先双将，再吃掉对方的王后！</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in two moves!</source>
        <translation>从双将开始，两步将杀！</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in three moves!</source>
        <translation>从双将开始，三步将杀！</translation>
    </message>
    <message>
        <source>Losing? If you can give check for ever, the game is a draw. That is perpetual check.</source>
        <translation>快输了？要是能一直将军，就是和棋。这叫长将。</translation>
    </message>
    <message>
        <source>Save the game! Catch their last pawn, so that nobody can give checkmate.</source>
        <translation>救回这盘棋！捉住对方最后一个兵，就谁也没法将杀了。</translation>
    </message>
    <message>
        <source>Save the game with checks that never end!</source>
        <translation>不停地将军，救回这盘棋！</translation>
    </message>
    <message>
        <source>Save the game! Give pieces away until you are in stalemate.</source>
        <translation>救回这盘棋！把棋子送掉，直到自己无棋可走，变成逼和。</translation>
    </message>
    <message>
        <source>Bring out your last bishop, step up with the queen, and move a rook to the middle. Ready!</source>
        <translation>出动最后一个象，王后往前一步，再把车走到中间。准备好啦！</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out to a marked square.</source>
        <translation>还有一个马或象待在家里。让它出动，走到有标记的格子上。</translation>
    </message>
    <message>
        <source>Your king is still in the middle. Castle!</source>
        <translation>你的国王还在中间。王车易位吧！</translation>
    </message>
    <message>
        <source>Step up with your queen to a marked square, so that your rooks see each other.</source>
        <translation>把王后往前走到有标记的格子上，让两个车互相看得见。</translation>
    </message>
    <message>
        <source>Bring a rook to a marked square in the middle of your back row.</source>
        <translation>把一个车走到底线中间有标记的格子上。</translation>
    </message>
    <message>
        <source>They capture, but taking back can wait. First win a bishop with check, and then take back.</source>
        <translation>对方吃了子，不过不用急着吃回来。先带着将军吃一个象，再吃回来。</translation>
    </message>
    <message>
        <source>Wait! Give a check first, and take back afterwards.</source>
        <translation>等等！先将军，再吃回来。</translation>
    </message>
    <message>
        <source>Do not take back. Give checkmate instead!</source>
        <translation>别吃回来，直接将杀！</translation>
    </message>
    <message>
        <source>Taking back can wait. Win more with an in-between move!</source>
        <translation>不用急着吃回来。走一步过渡着，赚得更多！</translation>
    </message>
    <message>
        <source>Three key squares lie two rows ahead of this pawn. If your king reaches one, the pawn gets through.</source>
        <translation>这个兵往前两排，有三个关键格。你的国王只要走到其中一格，兵就能冲到底。</translation>
    </message>
    <message>
        <source>Bring your king to a key square, by the shortest way.</source>
        <translation>走最近的路，把国王带到关键格。</translation>
    </message>
    <message>
        <source>Keep their king off the key squares. Face him, with one square between!</source>
        <translation>别让对方的国王走上关键格。和他面对面，中间隔一格！</translation>
    </message>
    <message>
        <source>Their rook guards their queen. A check lures the rook away, and the queen is lost.</source>
        <translation>对方的车保护着王后。用将军把车引开，王后就保不住了。</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it was guarding!</source>
        <translation>引开卫士，再吃掉它保护的棋子！</translation>
    </message>
    <message>
        <source>Lure the guard away, then give checkmate!</source>
        <translation>引开卫士，再将杀！</translation>
    </message>
    <message>
        <source>No enemy pawn can block or capture a passed pawn. Push it, and it may become a queen!</source>
        <translation>对方的兵挡不住通路兵，也吃不到它。往前冲，它就可能变成王后！</translation>
    </message>
    <message>
        <source>Tap your passed pawn. No enemy pawn can stop it.</source>
        <translation>点一下你的通路兵。对方的兵都拦不住它。</translation>
    </message>
    <message>
        <source>Put your rook behind the passed pawn.</source>
        <translation>把你的车放到通路兵后面。</translation>
    </message>
    <message>
        <source>Block their passed pawn. Put your knight right in front of it.</source>
        <translation>挡住对方的通路兵。把你的马放在它正前方。</translation>
    </message>
    <message>
        <source>Find a better square for a piece, then work out the route. No pawn can chase this knight away.</source>
        <translation>给棋子找一个更好的格子，再想好路线。没有哪个兵能赶走这个马。</translation>
    </message>
    <message>
        <source>Find your knight&apos;s quickest route to the marked square, where no pawn can attack it.</source>
        <translation>给马找一条最快的路，跳到有标记的格子上，那里没有兵能攻击它。</translation>
    </message>
    <message>
        <source>Walk your king to one of the four middle squares, by the shortest way.</source>
        <translation>走最近的路，把国王带到中心四格中的一格。</translation>
    </message>
    <message>
        <source>Take your rook to the open file, and then to the row where their pawns started.</source>
        <translation>把车走到开放线上，再走到对方的兵出发的那一排。</translation>
    </message>
    <message>
        <source>Hurry your knight to a square in their half that your pawn guards and theirs can never attack.</source>
        <translation>快让马跳进对方半场，找一个有你的兵保护、对方的兵永远攻击不到的格子。</translation>
    </message>
    <message>
        <source>A sacrifice is a gift with a plan. Give away even your queen, if checkmate follows!</source>
        <translation>弃子是一份藏着计划的礼物。只要能将杀，连王后也可以送！</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in two moves!</source>
        <translation>从弃子开始，两步将杀！</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in three moves!</source>
        <translation>从弃子开始，三步将杀！</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? This pawn attacks the bishop, so the bishop steps back.</source>
        <translation>对方每走一步，都问一问：它在威胁什么？这个兵在攻击象，所以象往后退。</translation>
    </message>
    <message>
        <source>What does that move threaten? Tap your piece that is in danger.</source>
        <translation>这步棋在威胁什么？点一下你有危险的棋子。</translation>
    </message>
    <message>
        <source>What does that move threaten? Keep your pieces safe.</source>
        <translation>这步棋在威胁什么？保护好你的棋子。</translation>
    </message>
    <message>
        <source>What does that move threaten? Look at your king, and stop it!</source>
        <translation>这步棋在威胁什么？看看你的国王，快防住！</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Attack it, and it is yours.</source>
        <translation>没有安全格子可去的棋子，就是被困住了。攻击它，它就是你的啦。</translation>
    </message>
    <message>
        <source>One of their pieces is short of squares. Trap it, then capture it!</source>
        <translation>对方有个棋子快没地方去了。困住它，再吃掉！</translation>
    </message>
    <message>
        <source>Their queen has gone too far. Trap her, then capture her!</source>
        <translation>对方的王后跑得太远了。困住她，再吃掉！</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square.</source>
        <translation>先写棋子的字母，再写它走到的格子。兵只要写格子就行。</translation>
    </message>
    <message>
        <source>Play the move that is written on the card.</source>
        <translation>走出卡片上写的那步棋。</translation>
    </message>
    <message>
        <source>How do you write the move that the arrow shows?</source>
        <translation>箭头指的这步棋该怎么写？</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>发现威胁</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>保护自己</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>困住棋子</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>引开卫士</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>双将</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>过渡着</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>弃子</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>记录对局</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>完成开局</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>订个计划</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>通路兵</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>关键格</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>和棋脱险</translation>
    </message>
    <message>
        <source>Check with two pieces at once, and go on to checkmate!</source>
        <translation>用两个棋子同时将军，再接着将杀！</translation>
    </message>
    <message>
        <source>Check with two pieces at once, then capture!</source>
        <translation>用两个棋子同时将军，再吃子！</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out safely!</source>
        <translation>还有一个马或象待在家里。让它安全出动！</translation>
    </message>
    <message>
        <source>Bring your king to a key square before the other king can stop him!</source>
        <translation>趁对方的国王还没拦住，把你的国王带到关键格！</translation>
    </message>
    <message>
        <source>You are losing. Save the game with checks that never end!</source>
        <translation>你快输了。不停地将军，救回这盘棋！</translation>
    </message>
    <message>
        <source>Do not take back yet. Find a stronger move first!</source>
        <translation>先别吃回来。找一步更厉害的棋！</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it guarded!</source>
        <translation>引开卫士，再吃掉它保护的棋子！</translation>
    </message>
    <message>
        <source>Bring a knight to the framed square in two safe moves!</source>
        <translation>安全地走两步，把马跳到框里的格子上！</translation>
    </message>
    <message>
        <source>Put a rook on the file that has no pawns!</source>
        <translation>把车放到没有兵的竖线上！</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in two moves!</source>
        <translation>送掉一个棋子，两步将杀！</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in three moves!</source>
        <translation>送掉一个棋子，三步将杀！</translation>
    </message>
    <message>
        <source>Tap your passed pawn!</source>
        <translation>点一下你的通路兵！</translation>
    </message>
    <message>
        <source>What does that move threaten? Stop it!</source>
        <translation>这步棋在威胁什么？快防住！</translation>
    </message>
    <message>
        <source>They threaten a fork. Stop it!</source>
        <translation>对方威胁着要捉双。快防住！</translation>
    </message>
    <message>
        <source>They threaten to win a piece with a pin. Stop it!</source>
        <translation>对方想用牵制赚一个棋子。快防住！</translation>
    </message>
    <message>
        <source>Attack a piece that has nowhere to run, then capture it!</source>
        <translation>攻击一个无处可逃的棋子，再吃掉它！</translation>
    </message>
    <message>
        <source>Stop the trick</source>
        <translation>见招拆招</translation>
    </message>
    <message>
        <source>Lure the guard</source>
        <translation>引开卫士</translation>
    </message>
    <message>
        <source>In between</source>
        <translation>过渡着</translation>
    </message>
    <message>
        <source>Give and win</source>
        <translation>先送后赢</translation>
    </message>
    <message>
        <source>Checkmate in three</source>
        <translation>三步杀</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>会读会写</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>全体出动</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>通路兵</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>守住和棋</translation>
    </message>
    <message>
        <source>Harbour explorer</source>
        <translation>港口探险家</translation>
    </message>
    <message>
        <source>Finish the harbour on your journey.</source>
        <translation>走完旅程中的港口。</translation>
    </message>
    <message>
        <source>Town explorer</source>
        <translation>小镇探险家</translation>
    </message>
    <message>
        <source>Finish the town on your journey.</source>
        <translation>走完旅程中的小镇。</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>路过也被捉</translation>
    </message>
    <message>
        <source>That sniff again! A plum pawn rushes two squares, and lands beside Pawn.</source>
        <translation>又是吸鼻涕声！一个紫梅兵猛冲两格，停在了小兵旁边。</translation>
    </message>
    <message>
        <source>Capture him on the square that he skipped.</source>
        <translation>在他跳过的那一格吃掉他。</translation>
    </message>
    <message>
        <source>That is en passant. Only pawns may do it, and only right away. “But I was not even there!” he says, all the way to the log.</source>
        <translation>这就是吃过路兵。只有兵能这样吃，而且得马上吃。“可我根本不在那儿呀！”他一路念叨到木头那里。</translation>
    </message>
    <message>
        <source>The Queen waits</source>
        <translation>王后等一等</translation>
    </message>
    <message>
        <source>The plum queen has rushed out too early. Ours waits: knights and bishops go first.</source>
        <translation>紫梅王后冲出来得太早了。我们的王后先等着：马和象先走。</translation>
    </message>
    <message>
        <source>Jump Knight out, and chase her.</source>
        <translation>让小马跳出来，去赶她。</translation>
    </message>
    <message>
        <source>She has to move all over again.</source>
        <translation>她只好再走一次。</translation>
    </message>
    <message>
        <source>Bring Bishop out too.</source>
        <translation>让象先生也出来。</translation>
    </message>
    <message>
        <source>One move each, towards the middle. Our Queen has never waited before. She is doing it very fast.</source>
        <translation>每人走一步，都朝着中心。我们的王后从来没等过。她等得飞快。</translation>
    </message>
    <message>
        <source>A drip with an address</source>
        <translation>有地址的水滴</translation>
    </message>
    <message>
        <source>Every square has a name: its letter, then its number. “A drip is coming,” says Nova. “On c4.”</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>每个格子都有名字：先说字母，再说数字。“有一滴水要掉下来了，”星仔说，“在 c4。”</translation>
    </message>
    <message>
        <source>Slide me to the letter c.</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>把我滑到字母 c 那里。</translation>
    </message>
    <message>
        <source>Now for the number.</source>
        <translation>现在找数字。</translation>
    </message>
    <message>
        <source>Slide me up to 4.</source>
        <translation>把我往上滑到 4。</translation>
    </message>
    <message>
        <source>Splash! This is c4. “I meant, keep away from there,” says Nova. The drip is strangely warm.</source>
        <translation>啪嗒！这里就是 c4。“我是说，别到那儿去。”星仔说。奇怪，这滴水是热乎的。</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>二对一</translation>
    </message>
    <message>
        <source>Count before you capture. Two of us attack that pawn, and only one knight guards him.</source>
        <translation>先数一数再吃。我们有两个在攻击那个兵，保护他的只有一个马。</translation>
    </message>
    <message>
        <source>Capture him with Knight.</source>
        <translation>用小马吃掉他。</translation>
    </message>
    <message>
        <source>The guard captures back. Knight has brought her own cookies.</source>
        <translation>卫士吃了回来。小马自己带了饼干。</translation>
    </message>
    <message>
        <source>Now slide me up.</source>
        <translation>现在把我往上滑。</translation>
    </message>
    <message>
        <source>Two attackers beat one guard, so we capture last. Behind the cloud, something is counting too.</source>
        <translation>两个进攻的胜过一个保护的，所以最后吃子的是我们。云朵后面，有个东西也在数数。</translation>
    </message>
    <message>
        <source>Stuck in front of the king</source>
        <translation>卡在国王前面</translation>
    </message>
    <message>
        <source>The cloud is nearer. “One more trick,” I say.</source>
        <translation>云更近了。“再学一招吧。”我说。</translation>
    </message>
    <message>
        <source>Line Bishop up with the rook and king.</source>
        <translation>让象先生和车、国王排成一条线。</translation>
    </message>
    <message>
        <source>A pin! The rook shields his king, and so cannot move. Not even to scratch.</source>
        <translation>牵制！车挡在国王前面，所以不能动。连挠痒痒都不行。</translation>
    </message>
    <message>
        <source>Help the king step away.</source>
        <translation>帮国王躲开。</translation>
    </message>
    <message>
        <source>Too late for the rook. “I meant to do that,” says Bishop.</source>
        <translation>车来不及跑啦。“我早就算好了。”象先生说。</translation>
    </message>
    <message>
        <source>After you</source>
        <translation>您先请</translation>
    </message>
    <message>
        <source>The Plum King stands in front of his queen, and feels very brave.</source>
        <translation>紫梅国王站在王后前面，觉得自己勇敢极了。</translation>
    </message>
    <message>
        <source>Slide me up, and check him.</source>
        <translation>把我往上滑，将他一军。</translation>
    </message>
    <message>
        <source>Check! He has finished feeling brave.</source>
        <translation>将军！他勇敢完了。</translation>
    </message>
    <message>
        <source>Help him step aside.</source>
        <translation>帮他躲到一边。</translation>
    </message>
    <message>
        <source>A skewer! The big piece runs, and I capture the one behind. The cloud claps. Clouds do not usually clap.</source>
        <translation>串击！大棋子一跑，我就吃掉后面那个。云朵鼓起掌来。云朵一般是不鼓掌的。</translation>
    </message>
    <message>
        <source>Not hiding</source>
        <translation>我可没躲</translation>
    </message>
    <message>
        <source>I am behind Bishop. I am not hiding from the cloud. It is a trick.</source>
        <translation>我在象先生后面。我可不是在躲那朵云。这是一招棋。</translation>
    </message>
    <message>
        <source>Slide Bishop away, with check.</source>
        <translation>把象先生滑开，同时将军。</translation>
    </message>
    <message>
        <source>Bishop steps aside, and now I attack the queen. A discovered attack! But their king must move first.</source>
        <translation>象先生一让开，我就攻击到王后了。闪击！可对方得先走国王。</translation>
    </message>
    <message>
        <source>Capture the queen.</source>
        <translation>吃掉王后。</translation>
    </message>
    <message>
        <source>Got her! Now, where can I hide next?</source>
        <translation>捉到她啦！那么，接下来我躲哪儿呢？</translation>
    </message>
    <message>
        <source>Who guards the bishop?</source>
        <translation>谁在保护象？</translation>
    </message>
    <message>
        <source>The Queen wants that bishop, but the plum knight guards him.</source>
        <translation>王后想吃那个象，可是紫梅马保护着他。</translation>
    </message>
    <message>
        <source>Capture the guard first.</source>
        <translation>先吃掉卫士。</translation>
    </message>
    <message>
        <source>A knight for a knight. And who guards the bishop now? Nobody.</source>
        <translation>一个马换一个马。现在谁来保护象呢？没有啦。</translation>
    </message>
    <message>
        <source>Now capture the bishop.</source>
        <translation>现在吃掉象。</translation>
    </message>
    <message>
        <source>That is removing the guard. “Why is it always me?” he asks. “Poor thing,” sniffs the cloud.</source>
        <translation>这就是消除保护。“怎么每次都是我？”他问。“真可怜。”云朵吸着鼻子说。</translation>
    </message>
    <message>
        <source>A rook is enough</source>
        <translation>一个车就够了</translation>
    </message>
    <message>
        <source>Only the King and I are left. That is enough, if I can wait.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>只剩下国王和我了。只要我耐心等，这就够了。</translation>
    </message>
    <message>
        <source>Slide me along, to fence him in.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>把我横着滑过去，把他围住。</translation>
    </message>
    <message>
        <source>He has just one step. Now the kings face each other. They wave.</source>
        <translation>他只有一步可走。现在两个国王面对面了。他们挥了挥手。</translation>
    </message>
    <message>
        <source>Sweep the top row!</source>
        <translation>横扫最上面一排！</translation>
    </message>
    <message>
        <source>Checkmate! “Good game,” says the Plum King. “Now, about that cloud.”</source>
        <translation>将杀！“下得真开心，”紫梅国王说，“好了，说说那朵云吧。”</translation>
    </message>
    <message>
        <source>The King in a race</source>
        <translation>国王追小兵</translation>
    </message>
    <message>
        <source>A plum pawn runs from the cloud. Picture a big square, from him to the last row.</source>
        <translation>一个紫梅兵被云吓跑了。想象一个大正方形，从他那里一直到最后一排。</translation>
    </message>
    <message>
        <source>Step the King into the square.</source>
        <translation>让国王走进正方形。</translation>
    </message>
    <message>
        <source>Once inside it, even our King is fast enough.</source>
        <translation>只要进了正方形，连我们的国王都追得上。</translation>
    </message>
    <message>
        <source>Catch the new queen!</source>
        <translation>捉住新王后！</translation>
    </message>
    <message>
        <source>Caught! “More tricks?” I ask. “Just one,” says Fizz. “Then the cloud.”</source>
        <translation>捉到啦！“还有别的招吗？”我问。“只剩一招了，”嗖嗖说，“然后就去找那朵云。”</translation>
    </message>
    <message>
        <source>My first wish came true, thanks to you. So here is my new one: another adventure, with you. And look, a letter from the harbour! That was quick.</source>
        <translation>多亏了你，我的第一个愿望实现了。我的新愿望是：和你再去冒一次险。看，港口来信了！可真快。</translation>
    </message>
    <message>
        <source>The case of the missing cup</source>
        <translation>奖杯失踪案</translation>
    </message>
    <message>
        <source>The town&apos;s chess cup came by boat, and has vanished. Everyone looks at Dot. For once, Dot has nothing.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>小镇的棋赛奖杯坐船来了，却不见了。大家都看着点点。难得这一次，点点什么也没拿。</translation>
    </message>
    <message>
        <source>Search the crate.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>搜一搜木箱。</translation>
    </message>
    <message>
        <source>One clue: a shiny trail. You and I are taking this case, partner.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>只有一条线索：一道亮晶晶的痕迹。搭档，这个案子我们接了。</translation>
    </message>
    <message>
        <source>Question the gull.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>去问问海鸥。</translation>
    </message>
    <message>
        <source>“Lovely weather,” says the gull, moving closer to my lunch, post and all. This place is full of tricksters. After every move, ask: what does it threaten?</source>
        <extracomment>The post is the wooden one that the gull stands on.</extracomment>
        <translation>“天气真好呀。”海鸥一边说，一边连着木桩往我的午饭这边挪。这里到处都是机灵鬼。对方每走一步，都问一问：它在威胁什么？</translation>
    </message>
    <message>
        <source>A witness in the corner</source>
        <translation>角落里的证人</translation>
    </message>
    <message>
        <source>This plum knight saw everything, and would rather not talk. He has two ways out, and Bishop watches both.</source>
        <translation>这个紫梅马全都看见了，可他不想说。他有两条出路，都被象先生盯着呢。</translation>
    </message>
    <message>
        <source>Slide me up to attack him.</source>
        <translation>把我往上滑，去攻击他。</translation>
    </message>
    <message>
        <source>Trapped, he suddenly remembers. “The cup left on Monday, at top speed. By Wednesday it had reached that anchor.”</source>
        <translation>一被困住，他忽然想起来了。“奖杯是星期一全速离开的。到了星期三，它已经到那个船锚那儿了。”</translation>
    </message>
    <message>
        <source>Look behind the anchor.</source>
        <translation>看看船锚后面。</translation>
    </message>
    <message>
        <source>More shiny trail. Who could be that slow? I have no idea. Have you?</source>
        <translation>又是亮晶晶的痕迹。谁会这么慢呢？我想不出来。你呢？</translation>
    </message>
    <message>
        <source>The guard who never moves</source>
        <translation>绝不挪窝的卫士</translation>
    </message>
    <message>
        <source>We need a better view, but a plum rook guards the lighthouse key. “Nothing can make me leave this row,” he says.</source>
        <translation>我们得站高点儿看，可是紫梅车守着灯塔的钥匙。“说什么我也不离开这一排。”他说。</translation>
    </message>
    <message>
        <source>Put down the cookies.</source>
        <translation>放下饼干。</translation>
    </message>
    <message>
        <source>He holds out for nearly two seconds.</source>
        <translation>他坚持了将近两秒钟。</translation>
    </message>
    <message>
        <source>Slide me to the key.</source>
        <translation>把我滑到钥匙那里。</translation>
    </message>
    <message>
        <source>Now for two hundred stairs.</source>
        <translation>接下来是两百级台阶。</translation>
    </message>
    <message>
        <source>From the top we spot the cup. It has travelled about ten steps from the crate.</source>
        <translation>在塔顶上，我们看见了奖杯。它离开木箱大约有十步远了。</translation>
    </message>
    <message>
        <source>A present for the Plum King</source>
        <translation>给紫梅国王的礼物</translation>
    </message>
    <message>
        <source>The Plum King will not let us pass without a checkmate. “I shall give him a present,” says the Queen. “Me.”</source>
        <translation>不把紫梅国王将杀，他就不让我们过去。“我要送他一份礼物，”王后说，“就是我。”</translation>
    </message>
    <message>
        <source>Slide her next to him.</source>
        <translation>把她滑到他旁边。</translation>
    </message>
    <message>
        <source>His rook has to accept. That corner is now rather full.</source>
        <translation>他的车只好收下。那个角落现在可真挤。</translation>
    </message>
    <message>
        <source>Jump in with Knight.</source>
        <translation>让小马跳进去。</translation>
    </message>
    <message>
        <source>Checkmate. Expensive, though.</source>
        <translation>将杀。就是有点儿贵。</translation>
    </message>
    <message>
        <source>And here is our thief: Sprocket. “Stolen?” he says. “I am delivering it. Play me first, then you may carry it.”</source>
        <translation>小偷找到了：是小齿轮。“偷？”他说，“我正在送货呢。先和我下一盘，就让你们来搬。”</translation>
    </message>
    <message>
        <source>Case closed</source>
        <translation>结案啦</translation>
    </message>
    <message>
        <source>“Good game,” says Sprocket. “The town needs this cup tomorrow. I might have been a little late.” About eleven years, I think.</source>
        <translation>“下得真开心，”小齿轮说，“镇上明天就要用这个奖杯。让我送，也许会晚一点点。”我看，大概晚十一年吧。</translation>
    </message>
    <message>
        <source>Bring me the cup.</source>
        <translation>把奖杯拿给我。</translation>
    </message>
    <message>
        <source>No thief, then. Case closed, partner. But we owe somebody an apology.</source>
        <translation>原来没有小偷。结案啦，搭档。不过，我们还得向一个朋友道歉。</translation>
    </message>
    <message>
        <source>Say sorry to Dot.</source>
        <translation>向点点说对不起。</translation>
    </message>
    <message>
        <source>Dot is hurt that we suspected her. Then she forgives us, and gives back the anchor. And a lighthouse that nobody had missed.</source>
        <translation>我们怀疑了点点，她很伤心。后来她原谅了我们，还回了船锚。还有一座谁都没发现丢了的灯塔。</translation>
    </message>
    <message>
        <source>The chess club</source>
        <translation>棋社</translation>
    </message>
    <message>
        <source>The chess club meets by the clock tower. Tock runs it, and has entered us in the tournament. He has ninety rules.</source>
        <translation>棋社就在钟楼旁边。滴答是社长，他给我们报名参加了比赛。他有九十条规矩。</translation>
    </message>
    <message>
        <source>Hand the cup to Tock.</source>
        <translation>把奖杯交给滴答。</translation>
    </message>
    <message>
        <source>“Rule one: write down every move.” The King&apos;s notes from his last game say: e4, lunch.</source>
        <translation>“第一条：每步棋都要记下来。”国王上一盘的记录是：e4，午饭。</translation>
    </message>
    <message>
        <source>Play the pawn to e4.</source>
        <translation>把兵走到 e4。</translation>
    </message>
    <message>
        <source>I write e4. Our first tournament, partner, and not one mistake so far.</source>
        <translation>我写下 e4。搭档，这是我们第一次参加比赛，到现在一个错都没犯。</translation>
    </message>
    <message>
        <source>A small plan</source>
        <translation>一个小计划</translation>
    </message>
    <message>
        <source>Round two, and I have no idea what to do next. Bishop has a plan with forty steps. Eleven of them are tea.</source>
        <translation>第二轮，我完全不知道下一步该干什么。象先生有个四十步的计划。其中十一步是喝茶。</translation>
    </message>
    <message>
        <source>Ask Nova.</source>
        <translation>问问星仔。</translation>
    </message>
    <message>
        <source>“Small plans work,” says Nova. “Which piece is doing the least?” Everyone is careful not to look at me.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>“小计划才管用，”星仔说，“哪个棋子干的活最少？”大家都小心地不朝我看。</translation>
    </message>
    <message>
        <source>Slide me to the open file.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>把我滑到没有兵的开放线上。</translation>
    </message>
    <message>
        <source>One move, and no pawns in my way. I recommend the view.</source>
        <translation>只走一步，前面就没有兵挡路了。这儿的风景，值得推荐。</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>离得远</translation>
    </message>
    <message>
        <source>Round three. No plum pawn can stop Pawn now, and the Plum King is not worried. “That one? She is tiny.”</source>
        <translation>第三轮。紫梅兵都拦不住小兵了，紫梅国王却一点儿也不急。“那个？她才那么一丁点儿。”</translation>
    </message>
    <message>
        <source>Move Pawn forward.</source>
        <translation>让小兵往前走。</translation>
    </message>
    <message>
        <source>He strolls over. Then he counts the squares. Then he counts them again.</source>
        <translation>他慢悠悠地走过来。然后数了数格子。然后又数了一遍。</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>接着走。</translation>
    </message>
    <message>
        <source>“I keep telling everyone,” says the new queen. “I am not small. I am just far away.” Tock writes that down.</source>
        <translation>“我一直都在说嘛，”新王后说，“我不是小，我只是离得远。”滴答把这句话记了下来。</translation>
    </message>
    <message>
        <source>The speech</source>
        <translation>演讲</translation>
    </message>
    <message>
        <source>Round four, and we are losing. The Plum King has prepared a winner&apos;s speech. It has nine pages.</source>
        <translation>第四轮，我们快输了。紫梅国王准备好了获胜演讲。一共九页。</translation>
    </message>
    <message>
        <source>Interrupt him with a check.</source>
        <translation>用将军打断他。</translation>
    </message>
    <message>
        <source>“Dear friends,” he begins, and has to step aside.</source>
        <translation>“亲爱的朋友们，”他刚开口，就得往旁边躲。</translation>
    </message>
    <message>
        <source>Check him again.</source>
        <translation>再将他一军。</translation>
    </message>
    <message>
        <source>“Dear friends,” he says, and steps back.</source>
        <translation>“亲爱的朋友们，”他说着，又退了回来。</translation>
    </message>
    <message>
        <source>And again.</source>
        <translation>再来一次。</translation>
    </message>
    <message>
        <source>The Queen can do this for ever, so it is a draw. Next is the last round, against Fizz.</source>
        <translation>王后可以永远这样将下去，所以是和棋。接下来是最后一轮，对手是嗖嗖。</translation>
    </message>
    <message>
        <source>Same time tomorrow</source>
        <translation>明天老时间</translation>
    </message>
    <message>
        <source>“Good game,” says Fizz. Tock has added up all the points, twice. So who gets the cup?</source>
        <translation>“下得真开心。”嗖嗖说。滴答把所有分数加了两遍。那么，奖杯归谁呢？</translation>
    </message>
    <message>
        <source>Look at the results.</source>
        <translation>看看成绩单。</translation>
    </message>
    <message>
        <source>The sheep has eaten the results. We shall have to play it all again. Nobody minds.</source>
        <translation>绵羊把成绩单吃掉了。我们只好全部重下一遍。大家都很乐意。</translation>
    </message>
    <message>
        <source>Put Pip in the cup.</source>
        <translation>把啾啾放进奖杯里。</translation>
    </message>
    <message>
        <source>“Mama,” says Pip. I once wished for one real game. Thanks to you, I have lost count. Same time tomorrow, partner?</source>
        <translation>“妈妈。”啾啾说。我曾经许愿，想下一盘真正的棋。多亏了你，现在我都数不清下了多少盘啦。搭档，明天老时间？</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>王兵开局</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>开放性开局</translation>
    </message>
    <message>
        <source>Wayward Queen Attack</source>
        <translation>帕勒姆进攻</translation>
    </message>
    <message>
        <source>Centre Game</source>
        <translation>中心开局</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>丹麦弃兵</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>王翼弃兵</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>维也纳开局</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>飞象开局</translation>
    </message>
    <message>
        <source>Damiano Defence</source>
        <translation>达米亚诺防御</translation>
    </message>
    <message>
        <source>Latvian Gambit</source>
        <translation>拉脱维亚弃兵</translation>
    </message>
    <message>
        <source>Philidor Defence</source>
        <translation>菲利多尔防御</translation>
    </message>
    <message>
        <source>Petrov&apos;s Defence</source>
        <translation>俄罗斯防御</translation>
    </message>
    <message>
        <source>Stafford Gambit</source>
        <translation>斯塔福德弃兵</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>庞齐亚尼开局</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>苏格兰开局</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>苏格兰弃兵</translation>
    </message>
    <message>
        <source>Three Knights Game</source>
        <translation>三马开局</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>四马开局</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>意大利开局</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>伊文思弃兵</translation>
    </message>
    <message>
        <source>Hungarian Defence</source>
        <translation>匈牙利防御</translation>
    </message>
    <message>
        <source>Two Knights Defence</source>
        <translation>双马防御</translation>
    </message>
    <message>
        <source>Fried Liver Attack</source>
        <translation>炸肝攻击</translation>
    </message>
    <message>
        <source>Traxler Counterattack</source>
        <translation>特拉克斯勒反击</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>西班牙开局</translation>
    </message>
    <message>
        <source>Berlin Defence</source>
        <translation>柏林防御</translation>
    </message>
    <message>
        <source>Ruy Lopez, Exchange</source>
        <translation>西班牙开局，兑换变例</translation>
    </message>
    <message>
        <source>Sicilian Defence</source>
        <translation>西西里防御</translation>
    </message>
    <message>
        <source>Sicilian Defence, Alapin</source>
        <translation>西西里防御，阿拉平变例</translation>
    </message>
    <message>
        <source>Closed Sicilian</source>
        <translation>西西里防御，封闭变例</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit</source>
        <translation>史密斯-莫拉弃兵</translation>
    </message>
    <message>
        <source>Sicilian Defence, Najdorf</source>
        <translation>西西里防御，纳道尔夫变例</translation>
    </message>
    <message>
        <source>Sicilian Defence, Dragon</source>
        <translation>西西里防御，龙式变例</translation>
    </message>
    <message>
        <source>French Defence</source>
        <translation>法兰西防御</translation>
    </message>
    <message>
        <source>French Defence, Advance</source>
        <translation>法兰西防御，推进变例</translation>
    </message>
    <message>
        <source>French Defence, Exchange</source>
        <translation>法兰西防御，兑换变例</translation>
    </message>
    <message>
        <source>Caro-Kann Defence</source>
        <translation>卡罗-康防御</translation>
    </message>
    <message>
        <source>Caro-Kann Defence, Advance</source>
        <translation>卡罗-康防御，推进变例</translation>
    </message>
    <message>
        <source>Scandinavian Defence</source>
        <translation>斯堪的纳维亚防御</translation>
    </message>
    <message>
        <source>Alekhine&apos;s Defence</source>
        <translation>阿廖欣防御</translation>
    </message>
    <message>
        <source>Pirc Defence</source>
        <translation>皮尔茨防御</translation>
    </message>
    <message>
        <source>Modern Defence</source>
        <translation>现代防御</translation>
    </message>
    <message>
        <source>Nimzowitsch Defence</source>
        <translation>尼姆佐维奇防御</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Opening</source>
        <translation>后兵开局</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>英格伦弃兵</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>伦敦体系</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>科列体系</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>后翼弃兵</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>接受后翼弃兵</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>拒绝后翼弃兵</translation>
    </message>
    <message>
        <source>Slav Defence</source>
        <translation>斯拉夫防御</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>阿尔宾反弃兵</translation>
    </message>
    <message>
        <source>Dutch Defence</source>
        <translation>荷兰防御</translation>
    </message>
    <message>
        <source>Indian Defence</source>
        <translation>印度防御</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>特罗姆波夫斯基进攻</translation>
    </message>
    <message>
        <source>Budapest Gambit</source>
        <translation>布达佩斯弃兵</translation>
    </message>
    <message>
        <source>Benoni Defence</source>
        <translation>别诺尼防御</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>卡塔兰开局</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence</source>
        <translation>尼姆佐-印度防御</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defence</source>
        <translation>新印度防御</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defence</source>
        <translation>古印度防御</translation>
    </message>
    <message>
        <source>Grünfeld Defence</source>
        <translation>格林菲尔德防御</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>英国式开局</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>列蒂开局</translation>
    </message>
    <message>
        <source>Bird&apos;s Opening</source>
        <translation>伯德开局</translation>
    </message>
    <message>
        <source>Larsen&apos;s Opening</source>
        <translation>拉尔森开局</translation>
    </message>
    <message>
        <source>Somebody is hiding behind the bush. Who can it be?</source>
        <translation>有人藏在树丛后面。会是谁呢？</translation>
    </message>
</context>
<context>
    <name>AdviceRemarks</name>
    <message>
        <source>Look at this piece.</source>
        <translation>看看这个棋子。</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>试试这一步。</translation>
    </message>
    <message>
        <source>Look here, %1!</source>
        <translation>%1，看这里！</translation>
    </message>
    <message>
        <source>Good move, %1!</source>
        <translation>%1，好棋！</translation>
    </message>
    <message>
        <source>This move would have led to checkmate.</source>
        <translation>要是走这一步，就有办法将杀了。</translation>
    </message>
    <message>
        <source>You could have captured the king.</source>
        <translation>你本来可以吃掉国王的。</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>你能找到更好的一步吗？</translation>
    </message>
    <message>
        <source>Yes, that works!</source>
        <translation>对，这样走可以！</translation>
    </message>
    <message>
        <source>That is a safe move.</source>
        <translation>这一步很安全。</translation>
    </message>
    <message>
        <source>That is the same move.</source>
        <translation>这还是刚才那一步。</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>还不对哟。</translation>
    </message>
    <message>
        <source>There is something better to find.</source>
        <translation>还有更好的，再找找看。</translation>
    </message>
    <message>
        <source>Where could it go? Tap the light bulb again to see.</source>
        <translation>它能去哪里呢？再点一下小灯泡看看。</translation>
    </message>
    <message>
        <source>The arrow shows a better move.</source>
        <translation>箭头指的是更好的走法。</translation>
    </message>
    <message>
        <source>That is as good as it gets.</source>
        <translation>这里已经没有更好的了。</translation>
    </message>
    <message>
        <source>The trouble began before this move.</source>
        <translation>麻烦在这一步之前就开始了。</translation>
    </message>
</context>
<context>
    <name>AlbumPrintout</name>
    <message>
        <source>%1&apos;s castle</source>
        <extracomment>%1 is a child&apos;s name.</extracomment>
        <translation>%1的城堡</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Chess certificate</source>
        <translation>国际象棋奖状</translation>
    </message>
    <message>
        <source>You know how every piece moves. Well done!</source>
        <translation>你学会了所有棋子的走法。真棒！</translation>
    </message>
    <message>
        <source>You have played a whole game of chess. Well done!</source>
        <translation>你下完了一整盘国际象棋。真棒！</translation>
    </message>
    <message>
        <source>You have given your first checkmate. Well done!</source>
        <translation>你第一次将杀了对手。真棒！</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>签名</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A first chess game for children and their families.</source>
        <translation>给孩子和家人的国际象棋启蒙游戏。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Keep all settings and saved games in this folder.</source>
        <translation>将所有设置和对局保存在此文件夹中。</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Start a new game between two people: %1.</source>
        <translation>开始新的双人对局：%1。</translation>
    </message>
    <message>
        <source>id</source>
        <translation>标识</translation>
    </message>
    <message>
        <source>Use this language until Rookling closes: %1.</source>
        <translation>在 Rookling 关闭前使用此语言：%1。</translation>
    </message>
    <message>
        <source>code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A PGN or FEN file to open.</source>
        <translation>要打开的 PGN 或 FEN 文件。</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[文件]</translation>
    </message>
    <message>
        <source>Only one game can be opened: give one file, or --rules.</source>
        <translation>只能打开一个对局：请指定一个文件，或使用 --rules。</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>没有名为“%1”的文件。</translation>
    </message>
    <message>
        <source>There is no display to open a window on; start Rookling from a desktop.</source>
        <translation>没有可用于打开窗口的显示环境；请从桌面启动 Rookling。</translation>
    </message>
    <message>
        <source>There is no language called &quot;%1&quot;; choose from %2.</source>
        <translation>没有名为“%1”的语言；请从 %2 中选择。</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir 需要一个文件夹名称。</translation>
    </message>
    <message>
        <source>There are no rules called &quot;%1&quot;; choose from %2.</source>
        <translation>没有名为“%1”的规则；请从 %2 中选择。</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Chess for children</source>
        <translation>儿童国际象棋</translation>
    </message>
    <message>
        <source>A first chess game for children and their families</source>
        <translation>给孩子和家人的国际象棋启蒙游戏</translation>
    </message>
    <message>
        <source>chess;children;kids;learn;puzzles;board game;</source>
        <translation>国际象棋;儿童;孩子;学习;棋题;棋类游戏;</translation>
    </message>
    <message>
        <source>Rookling teaches chess to children of about 4 to 10. A child who cannot read yet finds the way by pictures and a coach who speaks, from stories about each piece to little games, puzzles and whole games.</source>
        <translation>Rookling 教 4 到 10 岁左右的孩子下国际象棋。有图画和会说话的教练带路，还不识字的孩子也能从每个棋子的故事开始，一路学到小游戏、棋题和完整的对局。</translation>
    </message>
    <message>
        <source>Children play a friend or one of eight computer friends. Parents choose the help for each child. It works offline, with no account, advertising or tracking.</source>
        <translation>孩子可以和朋友下棋，也可以从八位电脑伙伴中选一位当对手。家长可以为每个孩子选择合适的帮助。离线可用，无需账号，没有广告，也不跟踪用户。</translation>
    </message>
    <message>
        <source>Only if a grown-up allows it, and only while a child invites, joins or plays, it talks to another Rookling on the local network. It then sends, unencrypted, an animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases, but never a name.</source>
        <translation>只有经家长允许，并且只在孩子邀请、加入或对局期间，它才会与局域网中的另一个 Rookling 通信。此时它会以不加密的方式发送动物头像，对局的规则、让子、棋钟和着法，以及六句固定短语，但绝不发送名字。</translation>
    </message>
</context>
<context>
    <name>DraftSheets</name>
    <message>
        <source>Who may still castle?</source>
        <translation>谁还可以易位？</translation>
    </message>
    <message>
        <source>The king and the rook must stand where they start.</source>
        <translation>国王和车必须站在一开始的位置上。</translation>
    </message>
    <message>
        <source>Castling is switched off on the grown-ups&apos; page, so nobody will castle.</source>
        <translation>“家长”页面里关掉了王车易位，所以双方都不能易位。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Which game shall we play?</source>
        <translation>我们玩哪种棋呢？</translation>
    </message>
    <message>
        <source>%1, queen&apos;s side</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>%1，后翼</translation>
    </message>
    <message>
        <source>%1, king&apos;s side</source>
        <translation>%1，王翼</translation>
    </message>
</context>
<context>
    <name>EndingRemarks</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>和棋啦！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1赢啦！</translation>
    </message>
    <message>
        <source>Stalemate! The king is not attacked, but his team has no move. For checkmate, he must be attacked too.</source>
        <translation>逼和！国王没受到攻击，可他们队没棋可走了。要将杀，还得攻击到国王才行。</translation>
    </message>
    <message>
        <source>There are too few pieces left for anyone to give checkmate.</source>
        <translation>剩下的棋子太少，谁也没法将杀对方了。</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 75 turns each.</source>
        <translation>双方各走了 75 步，都没有吃子，也没有走兵。</translation>
    </message>
    <message>
        <source>The very same position came up five times.</source>
        <translation>一模一样的局面出现了五次。</translation>
    </message>
    <message>
        <source>The king has been captured!</source>
        <translation>国王被吃掉了！</translation>
    </message>
    <message>
        <source>A pawn reached the far side!</source>
        <translation>有一个兵走到对面底线啦！</translation>
    </message>
    <message>
        <source>Every piece of the other team has been captured!</source>
        <translation>另一队的棋子全被吃光了！</translation>
    </message>
    <message>
        <source>%1 has no move left.</source>
        <translation>%1没棋可走了。</translation>
    </message>
    <message>
        <source>One team has no move left, so nobody wins.</source>
        <translation>有一队没棋可走了，所以谁也没赢。</translation>
    </message>
    <message>
        <source>Five quests done, and five crowns won!</source>
        <translation>完成了五个任务，赢得了五顶王冠！</translation>
    </message>
    <message>
        <source>One team has no move left, so the most crowns win.</source>
        <translation>有一队没棋可走了，所以谁的王冠多，谁就赢。</translation>
    </message>
    <message>
        <source>One team has no move left, and you both have just as many crowns.</source>
        <translation>有一队没棋可走了，你们的王冠正好一样多。</translation>
    </message>
    <message>
        <source>The very same position came up three times.</source>
        <translation>一模一样的局面出现了三次。</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 50 turns each.</source>
        <translation>双方各走了 50 步，都没有吃子，也没有走兵。</translation>
    </message>
    <message>
        <source>%1 gave up this game.</source>
        <translation>%1这盘棋认输了。</translation>
    </message>
    <message>
        <source>You both agreed to share this game.</source>
        <translation>你们都同意这盘棋算和棋。</translation>
    </message>
    <message>
        <source>That is the result that was written down for this game.</source>
        <translation>这是这盘棋记录下来的结果。</translation>
    </message>
    <message>
        <source>One clock ran out, but the other team has too few pieces ever to give checkmate.</source>
        <translation>有一队的时间用完了，可另一队棋子太少，怎么也没法将杀。</translation>
    </message>
    <message>
        <source>%1 ran out of time. Even one small piece wins then, if it could ever give checkmate.</source>
        <translation>%1的时间用完了。这时，另一队哪怕只剩一个小棋子，只要还有可能将杀，就算赢。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1的时间用完了。</translation>
    </message>
    <message>
        <source>You may call it a draw.</source>
        <translation>现在可以要求和棋。</translation>
    </message>
    <message>
        <source>The very same position has come up three times. You can also play on.</source>
        <translation>一模一样的局面已经出现了三次。你也可以接着下。</translation>
    </message>
    <message>
        <source>Nothing has been captured and no pawn has moved for 50 turns each. You can also play on.</source>
        <translation>双方已经各走了 50 步，都没有吃子，也没有走兵。你也可以接着下。</translation>
    </message>
    <message>
        <source>One team gave up, but the other has too few pieces ever to give checkmate.</source>
        <translation>有一队认输了，可另一队的棋子太少，怎么也没法将杀。</translation>
    </message>
    <message>
        <source>Good try, %1!</source>
        <translation>%1，你很努力啦！</translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>这次是%1赢了。</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>你做到啦！</translation>
    </message>
    <message>
        <source>Meet %1!</source>
        <translation>来认识一下%1！</translation>
    </message>
    <message>
        <source>Checkmate! The king is attacked and has no way out.</source>
        <translation>将杀！国王受到攻击，又无路可逃。</translation>
    </message>
    <message>
        <source>Good game, %1!</source>
        <translation>%1，这盘下得不错！</translation>
    </message>
    <message>
        <source>Thanks for playing, %1!</source>
        <translation>%1，谢谢你来下棋！</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>好耶！</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>下得好！</translation>
    </message>
    <message>
        <source>Three cheers!</source>
        <translation>为你欢呼！</translation>
    </message>
    <message>
        <source>Even champions lose games.</source>
        <translation>冠军也会输棋呢。</translation>
    </message>
    <message>
        <source>Every game teaches you something.</source>
        <translation>每盘棋都能让你学到东西。</translation>
    </message>
    <message>
        <source>The pieces are ready for another go.</source>
        <translation>棋子们准备好再来一盘啦。</translation>
    </message>
    <message>
        <source>The next game is a fresh start.</source>
        <translation>下一盘又是新的开始。</translation>
    </message>
    <message>
        <source>I lose games too, and I live on the board!</source>
        <translation>我就住在棋盘上，也会输棋呢！</translation>
    </message>
    <message>
        <source>You captured a queen!</source>
        <translation>你吃掉了一个王后！</translation>
    </message>
    <message>
        <source>You got a pawn all the way across!</source>
        <translation>你把兵一直走到了底线！</translation>
    </message>
    <message>
        <source>You captured quite a few pieces!</source>
        <translation>你吃掉了不少棋子！</translation>
    </message>
    <message>
        <source>You kept going for a long time!</source>
        <translation>你坚持了好久！</translation>
    </message>
    <message>
        <source>Enough pieces have been captured!</source>
        <translation>吃掉的棋子够数啦！</translation>
    </message>
    <message>
        <source>A piece reached the chequered flag!</source>
        <translation>有一个棋子到达方格旗啦！</translation>
    </message>
    <message>
        <source>Nobody could catch the queen!</source>
        <translation>谁也没捉到王后！</translation>
    </message>
</context>
<context>
    <name>EveningRemarks</name>
    <message>
        <source>As it is</source>
        <translation>照常下</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>调转棋盘</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>棋子卡</translation>
    </message>
    <message>
        <source>Fewer pieces</source>
        <translation>少用棋子</translation>
    </message>
    <message>
        <source>Without a rook</source>
        <translation>少一个车</translation>
    </message>
    <message>
        <source>Without the queen</source>
        <translation>少王后</translation>
    </message>
    <message>
        <source>Without the queen and a rook</source>
        <translation>少王后和一个车</translation>
    </message>
    <message>
        <source>Without the queen and both rooks</source>
        <translation>少王后和两个车</translation>
    </message>
    <message>
        <source>Without the queen, rooks and knights</source>
        <translation>少王后、双车和双马</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n 枚代币</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards for both</source>
        <translation>两人都用卡</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n 张卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n second(s) a move</source>
        <extracomment>%1 is a time such as &quot;10 minutes&quot;.</extracomment>
        <translation>
            <numerusform>%1，每步加 %n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>You both move only a piece that one of your cards shows.</source>
        <translation>你们都只能走自己卡上画着的棋子。</translation>
    </message>
    <message numerus="yes">
        <source>%1 may turn the board %n time(s), and take the other team.</source>
        <translation>
            <numerusform>%1可以调转棋盘 %n 次，换到另一队。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n card(s), and moves only a piece that a card shows.</source>
        <translation>
            <numerusform>%1拿 %n 张卡，只能走卡上画着的棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts with fewer pieces, to make it fair.</source>
        <translation>为了公平，%1开局时少用一些棋子。</translation>
    </message>
    <message>
        <source>%1 has been winning. Shall we make it even?</source>
        <translation>%1最近总是赢。要让两边实力接近些吗？</translation>
    </message>
    <message>
        <source>%1 still won. Shall we make it a little more even?</source>
        <translation>还是%1赢了。要让两边再接近一点吗？</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) to turn the board</source>
        <translation>
            <numerusform>%n 枚调转棋盘的代币</numerusform>
        </translation>
    </message>
    <message>
        <source>No tokens left</source>
        <translation>代币用完了</translation>
    </message>
    <message>
        <source>In danger, any move is allowed!</source>
        <translation>有危险时，走哪个棋子都行！</translation>
    </message>
    <message>
        <source>Move one of these: %1</source>
        <extracomment>%1 is a list of pieces.</extracomment>
        <translation>从这些里选一个走：%1</translation>
    </message>
    <message>
        <source>A new card comes next turn.</source>
        <translation>下一轮会来一张新卡。</translation>
    </message>
    <message>
        <source>Wheee! Round it goes!</source>
        <translation>哇！转起来啦！</translation>
    </message>
    <message>
        <source>Hold on to your crowns!</source>
        <translation>扶好你们的王冠！</translation>
    </message>
    <message>
        <source>Topsy-turvy!</source>
        <translation>全都倒过来啦！</translation>
    </message>
    <message>
        <source>Now the pawns are dizzy!</source>
        <translation>小兵们都转晕啦！</translation>
    </message>
    <message>
        <source>%1 has turned the board, and you have swapped teams. Now %2 moves.</source>
        <translation>%1调转了棋盘，你们换队啦。现在轮到%2走。</translation>
    </message>
    <message>
        <source>Psst! You have a token.</source>
        <translation>嘘！你还有代币呢。</translation>
    </message>
    <message>
        <source>The other team is much bigger now. You could turn the board and take it.</source>
        <translation>现在另一队强多了。你可以调转棋盘，换到那一队。</translation>
    </message>
    <message>
        <source>%1 won! Shall we try it as it is?</source>
        <translation>%1赢啦！要试试照常下吗？</translation>
    </message>
    <message>
        <source>%1 won! Shall we try a little less help?</source>
        <translation>%1赢啦！要试试少一点帮助吗？</translation>
    </message>
</context>
<context>
    <name>ExerciseRemarks</name>
    <message>
        <source>Your turn!</source>
        <translation>轮到你啦！</translation>
    </message>
    <message>
        <source>Have a look!</source>
        <translation>来看一看！</translation>
    </message>
    <message>
        <source>Remember this one?</source>
        <translation>还记得这道题吗？</translation>
    </message>
    <message>
        <source>Look here.</source>
        <translation>看这里。</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>试试这一步。</translation>
    </message>
    <message>
        <source>Here it is.</source>
        <translation>在这里呢。</translation>
    </message>
    <message>
        <source>Tap the square in the frame.</source>
        <translation>点一下框里的格子。</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the queen.</source>
        <translation>跟着箭头走，再选王后。</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the rook.</source>
        <translation>跟着箭头走，再选车。</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the bishop.</source>
        <translation>跟着箭头走，再选象。</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the knight.</source>
        <translation>跟着箭头走，再选马。</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>跟着箭头走。</translation>
    </message>
    <message>
        <source>There is a shorter way, too. Press Again to look for it.</source>
        <translation>还有一条更近的路呢。按“重来”找找看。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>将杀</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>逼和</translation>
    </message>
    <message>
        <source>I can move</source>
        <translation>我还能走</translation>
    </message>
    <message>
        <source>Wins points</source>
        <translation>赚分</translation>
    </message>
    <message>
        <source>Fair trade</source>
        <translation>公平交换</translation>
    </message>
    <message>
        <source>Loses points</source>
        <translation>亏分</translation>
    </message>
    <message>
        <source>Start with one of these pieces.</source>
        <translation>从这几个棋子里选一个先走。</translation>
    </message>
    <message>
        <source>Start with this piece.</source>
        <translation>先走这个棋子。</translation>
    </message>
    <message>
        <source>Tap it first. Then tap where it should go.</source>
        <translation>先点一下它，再点一下它要去的地方。</translation>
    </message>
    <message>
        <source>It is checkmate.</source>
        <translation>这是将杀。</translation>
    </message>
    <message>
        <source>Your king is in check, and no move can save him.</source>
        <translation>你的国王被将军了，怎么走都救不了他。</translation>
    </message>
    <message>
        <source>It is stalemate.</source>
        <translation>这是逼和。</translation>
    </message>
    <message>
        <source>Your king is not in check, but nothing can move.</source>
        <translation>你的国王没被将军，可是所有棋子都走不了。</translation>
    </message>
    <message>
        <source>It is not checkmate, and not stalemate.</source>
        <translation>这不是将杀，也不是逼和。</translation>
    </message>
    <message>
        <source>Tap the light bulb again for more help.</source>
        <translation>还需要帮忙，就再点一下小灯泡。</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>那这个呢？</translation>
    </message>
    <message>
        <source>Another one!</source>
        <translation>再来一个！</translation>
    </message>
    <message>
        <source>Try the shining piece.</source>
        <translation>试试那个发光的棋子。</translation>
    </message>
    <message>
        <source>Let me show you.</source>
        <translation>我来做给你看。</translation>
    </message>
    <message>
        <source>Like this!</source>
        <translation>就像这样！</translation>
    </message>
    <message>
        <source>Now you try.</source>
        <translation>现在你来试试。</translation>
    </message>
    <message>
        <source>That is how to write it.</source>
        <translation>就是这样写的。</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>接着走。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>FinishingRemarks</name>
    <message>
        <source>Keep off the crosses: they would be stalemate, and nobody would win.</source>
        <translation>别走到打叉的格子上：那样会逼和，谁也赢不了。</translation>
    </message>
    <message>
        <source>Leave the other king a square to step to, or it is stalemate.</source>
        <translation>给对方的国王留一格走，不然就逼和了。</translation>
    </message>
    <message>
        <source>Look closely: you can win now!</source>
        <translation>仔细看：你现在就能赢！</translation>
    </message>
    <message>
        <source>One move attacks the king and leaves him no way out.</source>
        <translation>有一步棋能攻击国王，让他无路可逃。</translation>
    </message>
    <message>
        <source>You can catch the king!</source>
        <translation>你能捉到国王啦！</translation>
    </message>
    <message>
        <source>Close the trap!</source>
        <translation>收网啦！</translation>
    </message>
    <message>
        <source>After this move, the king cannot get away.</source>
        <translation>走了这一步，国王就逃不掉了。</translation>
    </message>
    <message>
        <source>Capture a helper!</source>
        <translation>吃掉一个帮手！</translation>
    </message>
    <message>
        <source>A king who is all alone is easier to catch.</source>
        <translation>孤零零的国王更好捉。</translation>
    </message>
    <message>
        <source>Make a queen!</source>
        <translation>变出一个王后！</translation>
    </message>
    <message>
        <source>Walk your pawn to the far side, step by step.</source>
        <translation>把你的兵一步一步走到对面底线。</translation>
    </message>
    <message>
        <source>Build a fence!</source>
        <translation>搭一道栅栏！</translation>
    </message>
    <message>
        <source>The king cannot cross the line that your piece guards.</source>
        <translation>你的棋子守着的那条线，国王过不去。</translation>
    </message>
    <message>
        <source>Push him back!</source>
        <translation>把他往后赶！</translation>
    </message>
    <message>
        <source>One piece holds the fence. The other pushes the king one row back.</source>
        <translation>一个棋子守住栅栏，另一个把国王往后赶一排。</translation>
    </message>
    <message>
        <source>Run far away!</source>
        <translation>跑远一点！</translation>
    </message>
    <message>
        <source>The king is too close. Keep the fence, and move out of his reach.</source>
        <translation>国王太近了。守住栅栏，走到他够不着的地方。</translation>
    </message>
    <message>
        <source>Make his field smaller!</source>
        <translation>缩小他的地盘！</translation>
    </message>
    <message>
        <source>Move your fence closer to the king. You need no check.</source>
        <translation>把栅栏往国王那边挪一挪。不用将军。</translation>
    </message>
    <message>
        <source>Bring your king!</source>
        <translation>请你的国王来！</translation>
    </message>
    <message>
        <source>Your team needs his help. Walk him closer.</source>
        <translation>大家需要他帮忙。让他走近一些。</translation>
    </message>
    <message>
        <source>Wait for him!</source>
        <translation>等一等他！</translation>
    </message>
    <message>
        <source>Keep your fence standing. Then the other king has to move.</source>
        <translation>守好你的栅栏，对方的国王就只好动一动了。</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>做好准备！</translation>
    </message>
    <message>
        <source>Follow the arrow to a better square.</source>
        <translation>跟着箭头，走到更好的格子上。</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>%1 won</source>
        <translation>%1获胜</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>还没下完</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date as QDate::toString() takes it, such as 14 Mar 2026.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>添加于 %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1对%2</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>已收藏</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>一道棋题</translation>
    </message>
</context>
<context>
    <name>GamesReport</name>
    <message>
        <source>Games finished: %L1. Won: %L2. Drawn: %L3. Lost: %L4.</source>
        <translation>已下完 %L1 盘：胜 %L2 盘，和 %L3 盘，负 %L4 盘。</translation>
    </message>
    <message>
        <source>Time played, lessons included: %L1 h %L2 min.</source>
        <translation>使用时长（含课程）：%L1 小时 %L2 分钟。</translation>
    </message>
    <message>
        <source>First finished game</source>
        <translation>第一次下完一盘棋</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>第一次获胜</translation>
    </message>
    <message>
        <source>First win at Standard Chess</source>
        <translation>第一次在标准国际象棋中获胜</translation>
    </message>
    <message>
        <source>First win against %1</source>
        <translation>第一次战胜%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Something that a child did for the first time, and its date.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 Recent games with this mistake: %L2.</source>
        <extracomment>%1 is a kind of mistake, as a sentence.</extracomment>
        <translation>%1最近有 %L2 盘棋出现这种失误。</translation>
    </message>
    <message>
        <source>Mistakes come back in Puzzles until they are solved twice without help. Learnt: %L1 of %L2.</source>
        <translation>失误会在“棋题”中再次出现，直到孩子不靠帮助解出两次。已学会：%L1 道，共 %L2 道。</translation>
    </message>
    <message>
        <source>On a wooden board: set up only the pawns, and race. The first to reach the far side wins.</source>
        <translation>在实体棋盘上：只摆上兵来赛跑，先到对面底线的一方获胜。</translation>
    </message>
    <message>
        <source>On a wooden board: play a game, and swap sides whenever your child asks.</source>
        <translation>在实体棋盘上：下一盘棋，只要孩子提出，就随时互换黑白。</translation>
    </message>
    <message>
        <source>On a wooden board: scatter a king and a rook, and let your child find a square where a knight attacks both.</source>
        <translation>在实体棋盘上：随意摆一个国王和一个车，让孩子找出马能同时攻击它们的格子。</translation>
    </message>
    <message>
        <source>On a wooden board: before each move, both of you point at any piece that attacks a king.</source>
        <translation>在实体棋盘上：每走一步之前，和孩子一起指出正在攻击国王的棋子。</translation>
    </message>
    <message>
        <source>Letting the king be checkmated or trapped.</source>
        <translation>让国王被将杀或被困住。</translation>
    </message>
    <message>
        <source>On a wooden board: aim your queen and bishop at the pawn in front of the king&apos;s bishop, and let your child find ways to guard it. Then swap.</source>
        <translation>在实体棋盘上：用您的王后和象瞄准王翼象前面的兵，让孩子想办法保护它。然后交换角色。</translation>
    </message>
    <message>
        <source>Leaving a piece where it can be taken.</source>
        <translation>把棋子留在会被吃掉的位置。</translation>
    </message>
    <message>
        <source>On a wooden board: before letting go of a piece, both of you ask aloud, “Who can take it here?”</source>
        <translation>在实体棋盘上：松手落子之前，两人都问出声：“在这里，谁能吃掉它？”</translation>
    </message>
    <message>
        <source>Overlooking a piece that could be won.</source>
        <translation>没发现可以赚到的棋子。</translation>
    </message>
    <message>
        <source>On a wooden board: leave a piece unguarded on purpose now and then, and cheer when your child spots it.</source>
        <translation>在实体棋盘上：不时故意留一个没有保护的棋子，孩子一发现就大声喝彩。</translation>
    </message>
    <message>
        <source>Overlooking a checkmate.</source>
        <translation>没发现将杀的机会。</translation>
    </message>
    <message>
        <source>On a wooden board: keep only your king, and let your child catch it with two rooks.</source>
        <translation>在实体棋盘上：您只留下国王，让孩子用两个车来捉。</translation>
    </message>
    <message>
        <source>Giving stalemate when ahead.</source>
        <translation>领先时走成逼和。</translation>
    </message>
    <message>
        <source>On a wooden board: play a lone king against king and queen. Before each move, your child points at a square where your king can still go.</source>
        <translation>在实体棋盘上：您用单王对孩子的国王和王后。每走一步之前，让孩子指出您的国王还能去的一格。</translation>
    </message>
    <message>
        <source>Walking into a fork, a pin or a similar trick.</source>
        <translation>中了捉双、牵制或类似的战术。</translation>
    </message>
    <message>
        <source>Overlooking a fork, a pin or a similar trick.</source>
        <translation>没发现捉双、牵制或类似战术的机会。</translation>
    </message>
    <message>
        <source>Leaving the king where he can be taken.</source>
        <translation>把国王留在会被吃掉的位置。</translation>
    </message>
    <message>
        <source>Overlooking that the other king could be taken.</source>
        <translation>没发现可以吃掉对方的国王。</translation>
    </message>
    <message>
        <source>Games won: %L1.</source>
        <translation>赢了 %L1 盘。</translation>
    </message>
    <message>
        <source>Games drawn: %L1.</source>
        <translation>和了 %L1 盘。</translation>
    </message>
    <message>
        <source>Games lost: %L1.</source>
        <translation>输了 %L1 盘。</translation>
    </message>
    <message>
        <source>Can play a game to its end.</source>
        <translation>能下完一整盘棋。</translation>
    </message>
    <message>
        <source>Can win a game.</source>
        <translation>能赢一盘棋。</translation>
    </message>
    <message>
        <source>Can win at Standard Chess.</source>
        <translation>能在标准国际象棋中获胜。</translation>
    </message>
    <message>
        <source>Can win against %1.</source>
        <translation>能战胜%1。</translation>
    </message>
</context>
<context>
    <name>HelpCards</name>
    <message>
        <source>First steps</source>
        <translation>刚起步</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习中</translation>
    </message>
    <message>
        <source>Moves only</source>
        <translation>只标走法</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>俱乐部规则</translation>
    </message>
    <message>
        <source>Custom help</source>
        <extracomment>A player&apos;s switches for help match none of the presets.</extracomment>
        <translation>自定义帮助</translation>
    </message>
    <message>
        <source>Every kind of help.</source>
        <translation>提供所有帮助。</translation>
    </message>
    <message>
        <source>Moves and dangers are marked.</source>
        <translation>标出走法和危险。</translation>
    </message>
    <message>
        <source>Dots show where a piece can go.</source>
        <translation>圆点标出能走的位置。</translation>
    </message>
    <message>
        <source>No help, and touch-move.</source>
        <translation>没有帮助，摸子走子。</translation>
    </message>
    <message>
        <source>How much help?</source>
        <translation>需要多少帮助？</translation>
    </message>
    <message>
        <source>A preset sets this player&apos;s help and rules. First steps leaves out en passant.</source>
        <translation>选择预设，即可设好这位棋手的帮助和规则。“刚起步”不含吃过路兵。</translation>
    </message>
    <message>
        <source>This player has: %1</source>
        <translation>这位棋手当前为：%1</translation>
    </message>
    <message>
        <source>A game at this computer follows a change at once, if its moves so far allow it.</source>
        <translation>只要已走的棋步允许，更改会立即用于这台电脑上的对局。</translation>
    </message>
    <message>
        <source>Two players whose rules differ play by the simpler ones.</source>
        <translation>两位棋手的规则不同时，按较简单的规则下。</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>吃过路兵</translation>
    </message>
    <message>
        <source>A pawn may capture one that has just rushed past it; we suggest turning this off under age 7.</source>
        <translation>兵可以吃掉刚从它身边冲过去的兵；建议为 7 岁以下的孩子关闭此项。</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>王车易位</translation>
    </message>
    <message>
        <source>The king and a rook may move together, once in a game.</source>
        <translation>国王和车可以一起走，每局限一次。</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>故事书式易位</translation>
    </message>
    <message>
        <source>No square between king and rook may be attacked, which is a little stricter than the official rule.</source>
        <translation>国王和车之间的格子都不能受到攻击，比正式规则稍严格一些。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>三次</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>Help, one switch at a time</source>
        <translation>逐项设置帮助</translation>
    </message>
    <message>
        <source>Show legal moves</source>
        <translation>显示可走的位置</translation>
    </message>
    <message>
        <source>Dots show where a piece can go, and the coach points out special moves and the ways out of check.</source>
        <translation>圆点标出棋子能去的格子，教练会指出特殊走法和化解将军的办法。</translation>
    </message>
    <message>
        <source>Mark my pieces in danger</source>
        <translation>标出己方有危险的棋子</translation>
    </message>
    <message>
        <source>Mark free captures</source>
        <translation>标出可以白吃的棋子</translation>
    </message>
    <message>
        <source>A star marks each piece that this player could win.</source>
        <translation>星星标出这位棋手能赚到的每个棋子。</translation>
    </message>
    <message>
        <source>Warn when my king can be taken</source>
        <translation>己方国王可能被吃时提醒</translation>
    </message>
    <message>
        <source>In Capture the King, the coach says when this player&apos;s king is attacked.</source>
        <translation>在“吃王棋”中，这位棋手的国王受到攻击时，教练会提醒。</translation>
    </message>
    <message>
        <source>Ask before a risky move</source>
        <translation>走险棋前先询问</translation>
    </message>
    <message>
        <source>Help to finish a game</source>
        <translation>帮助下完一盘棋</translation>
    </message>
    <message>
        <source>Far ahead, the coach offers to show how to checkmate. Far behind, it offers once to swap sides.</source>
        <translation>大幅领先时，教练会提议演示怎样将杀。大幅落后时，教练会提议互换黑白（只提一次）。</translation>
    </message>
    <message>
        <source>Say when I can win</source>
        <translation>能赢时提醒我</translation>
    </message>
    <message>
        <source>The coach says when checkmate is one move away, but not where.</source>
        <translation>只差一步就能将杀时，教练会提醒，但不说怎么走。</translation>
    </message>
    <message>
        <source>Take-backs</source>
        <translation>悔棋次数</translation>
    </message>
    <message>
        <source>This is how many moves this player may take back in one game.</source>
        <translation>这位棋手每局可以悔棋的次数。</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示次数</translation>
    </message>
    <message>
        <source>This is how many hints this player may ask for in one game.</source>
        <translation>这位棋手每局可以使用提示的次数。</translation>
    </message>
    <message>
        <source>Always promote to a queen</source>
        <translation>总是升变为王后</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen without a question.</source>
        <translation>兵走到对面底线时直接变成王后，不再询问。</translation>
    </message>
    <message>
        <source>Touch-move</source>
        <translation>摸子走子</translation>
    </message>
    <message>
        <source>A piece that has been picked up must be moved, if it can move.</source>
        <translation>拿起的棋子只要能走，就必须走它。</translation>
    </message>
    <message>
        <source>Voice and hand</source>
        <translation>语音和小手</translation>
    </message>
    <message>
        <source>First steps turns the first two on. The other presets leave them as they are.</source>
        <translation>“刚起步”会打开前两项。其他预设不会改动它们。</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>自动朗读</translation>
    </message>
    <message>
        <source>The coach reads everything out without being asked.</source>
        <translation>教练会主动读出所有内容。</translation>
    </message>
    <message>
        <source>Show the way</source>
        <translation>操作指引</translation>
    </message>
    <message>
        <source>A hand points at the next step, and buttons say what they are called.</source>
        <translation>小手会指出下一步，按钮会读出自己的名称。</translation>
    </message>
    <message>
        <source>Friends talk</source>
        <translation>伙伴说话</translation>
    </message>
    <message>
        <source>A computer friend says hello, and a few kind words now and then.</source>
        <translation>电脑伙伴会打招呼，还会不时说几句友好的话。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Each piece that the other side could win looks frightened.</source>
        <translation>每个可能被对方赚走的棋子都会露出害怕的表情。</translation>
    </message>
    <message>
        <source>A piece looks frightened over a risky square. The coach asks, once a turn, only if the king, the queen or the game is at stake.</source>
        <translation>棋子移到危险的格子上方时会露出害怕的表情。只有关系到国王、王后或胜负时，教练才会询问，每轮一次。</translation>
    </message>
</context>
<context>
    <name>HelpOffer</name>
    <message>
        <source>You have not missed a checkmate for five games. Shall I stop telling you when there is one?</source>
        <translation>你已经连着五盘没错过将杀了。以后能将杀的时候，我就不提醒了，好吗？</translation>
    </message>
    <message>
        <source>You have not missed a free piece for five games. Shall we put the stars away?</source>
        <translation>你已经连着五盘没错过能白吃的棋子了。我们把星星收起来，好吗？</translation>
    </message>
    <message>
        <source>I have not had to stop you for five games. Shall I stop asking before risky moves?</source>
        <translation>连着五盘，我都不用拦你了。以后走危险的棋之前，我就不问了，好吗？</translation>
    </message>
    <message>
        <source>You have kept your pieces safe for five games. Will you look out for danger by yourself?</source>
        <translation>你已经连着五盘保护好了自己的棋子。以后你自己留心危险，好吗？</translation>
    </message>
    <message>
        <source>You know how every piece moves. Shall we put the dots away?</source>
        <translation>每个棋子怎么走，你都会了。我们把圆点收起来，好吗？</translation>
    </message>
    <message>
        <source>You are getting strong!</source>
        <translation>你越来越厉害啦！</translation>
    </message>
    <message>
        <source>Keep my help</source>
        <translation>继续帮我</translation>
    </message>
    <message>
        <source>I can do it myself</source>
        <translation>我自己能行</translation>
    </message>
</context>
<context>
    <name>HomeTiles</name>
    <message>
        <source>No check. Catch the king to win!</source>
        <translation>没有将军，捉到国王就赢！</translation>
    </message>
    <message>
        <source>The whole game, with a coach.</source>
        <translation>完整的对局，有教练陪你。</translation>
    </message>
    <message>
        <source>Little games</source>
        <translation>小游戏</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>棋题</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>规则书</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>我的旅程</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>游乐场</translation>
    </message>
</context>
<context>
    <name>HomeworkChapter</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>第 %L1 题</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A title that several puzzles share, and this one&apos;s number.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Take them all! Only you move.</source>
        <translation>把它们全吃掉！只有你走棋。</translation>
    </message>
    <message>
        <source>Here is a game to watch.</source>
        <translation>来看看这盘棋吧。</translation>
    </message>
    <message>
        <source>Find the best move!</source>
        <translation>找出最好的一步！</translation>
    </message>
    <message>
        <source>Find the checkmate!</source>
        <translation>找出将杀的那一步！</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>走两步，将杀对方！</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>走三步，将杀对方！</translation>
    </message>
    <message>
        <source>Find the way to checkmate!</source>
        <translation>找出将杀的办法！</translation>
    </message>
    <message>
        <source>How would you play from here?</source>
        <translation>从这里开始，你会怎么下？</translation>
    </message>
    <message>
        <source>Have a look at this board.</source>
        <translation>看看这个棋盘吧。</translation>
    </message>
</context>
<context>
    <name>HomeworkSheets</name>
    <message>
        <source>Who gets these puzzles?</source>
        <translation>这些棋题布置给谁？</translation>
    </message>
    <message>
        <source>Everyone with a tick will find them under Puzzles.</source>
        <translation>勾选的孩子都能在“棋题”中找到它们。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习纸</translation>
    </message>
    <message>
        <source>Replay, or play on</source>
        <translation>回放或接着下</translation>
    </message>
    <message>
        <source>Export for another family</source>
        <translation>导出给其他家庭</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>放入回收站</translation>
    </message>
    <message>
        <source>Puzzles %L1 to %L2, and then their answers. Pages: %L3.</source>
        <translation>第 %L1 至 %L2 题，后附答案。页数：%L3。</translation>
    </message>
    <message>
        <source>The next puzzles</source>
        <translation>后面的棋题</translation>
    </message>
    <message>
        <source>The puzzles of this set are damaged. Open the teacher&apos;s file again.</source>
        <translation>这套棋题已损坏。请重新打开老师的文件。</translation>
    </message>
    <message>
        <source>Only a grown-up takes homework away.</source>
        <translation>只有家长才能收回作业。</translation>
    </message>
    <message>
        <source>Puzzles is hidden from %1. A grown-up can show it again under Children.</source>
        <translation>%1的“棋题”已隐藏。家长可以在“孩子”中重新显示。</translation>
    </message>
</context>
<context>
    <name>LessonsReport</name>
    <message>
        <source>%1 (puzzles)</source>
        <translation>%1（棋题）</translation>
    </message>
    <message>
        <source>Go through “%1” together.</source>
        <translation>和孩子一起过一遍“%1”。</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”.</source>
        <translation>旅程的下一站是“%1”。</translation>
    </message>
    <message>
        <source>The path is finished. Play a whole game together.</source>
        <translation>学习路线已全部完成。和孩子一起下一整盘棋吧。</translation>
    </message>
    <message>
        <source>The next set in Puzzles is “%1”.</source>
        <translation>“棋题”的下一组是“%1”。</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”. It begins with a story.</source>
        <translation>旅程的下一站是“%1”，从一个故事开始。</translation>
    </message>
</context>
<context>
    <name>LinkConsent</name>
    <message>
        <source>Allow games between two computers?</source>
        <translation>允许两台电脑联机下棋吗？</translation>
    </message>
    <message>
        <source>Your system may ask about the network too. You can switch this off again under Grown-ups.</source>
        <translation>系统可能也会询问是否允许联网。以后可以在“家长”中关闭此功能。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂时不要</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>A grown-up allows games between two computers.</source>
        <translation>两台电脑联机下棋，要请大人同意。</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>请找大人来帮忙。</translation>
    </message>
    <message>
        <source>Rookling talks to another Rookling on your own network, and only while your child is inviting, joining or playing. There is no account and no server.</source>
        <translation>Rookling 会与你自己网络中的另一个 Rookling 通信，并且只在孩子邀请、加入或对局期间进行。无需账号，也没有服务器。</translation>
    </message>
    <message>
        <source>It sends her animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases. It sends no name, and nobody can type to her.</source>
        <translation>它会发送孩子的动物头像，对局的规则、让子、棋钟和着法，以及六句固定短语。它不发送名字，也没有人能给孩子打字发消息。</translation>
    </message>
    <message>
        <source>Nothing is encrypted, so others on the same network could see these things.</source>
        <translation>所有内容均未加密，同一网络中的其他人可能看到这些内容。</translation>
    </message>
    <message>
        <source>This copy of Rookling lacks the part that talks to other computers. Installing it again should help.</source>
        <translation>此 Rookling 缺少与其他电脑通信的组件。重新安装应该可以解决。</translation>
    </message>
</context>
<context>
    <name>LinkRemarks</name>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>气球</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>小船</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花朵</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>冰淇淋</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>大树</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>雨伞</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>你好！</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>好棋！</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>哎呀！</translation>
    </message>
    <message>
        <source>Let me think.</source>
        <translation>让我想想。</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>谢谢你！</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>下得真开心！</translation>
    </message>
    <message>
        <source>The two computers did not understand each other.</source>
        <translation>两台电脑没听懂对方的话。</translation>
    </message>
    <message>
        <source>The other computer has a different version of Rookling. Ask a grown-up to put the same one on both.</source>
        <translation>另一台电脑上的 Rookling 版本不一样。请大人给两台电脑装上同一个版本吧。</translation>
    </message>
    <message>
        <source>A message between the computers was too big.</source>
        <translation>两台电脑之间有一条消息太大了。</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <translation>一下子来了太多消息。</translation>
    </message>
    <message>
        <source>Those were not the pictures. Your friend has three new ones now, so look again!</source>
        <translation>不是这几张图哟。朋友那里换了三张新的，再看一看吧！</translation>
    </message>
    <message>
        <source>Three tries did not match, so the table has closed. Your friend can invite you again.</source>
        <translation>试了三次都没对上，棋桌收起来了。可以请朋友再邀请你一次。</translation>
    </message>
    <message>
        <source>Somebody else is at that table already.</source>
        <translation>那张棋桌已经有别人啦。</translation>
    </message>
    <message>
        <source>Your friend does not want to play just now.</source>
        <translation>你的朋友现在不想下棋。</translation>
    </message>
    <message>
        <source>A move came that the rules do not allow.</source>
        <translation>收到了一步不合规则的棋。</translation>
    </message>
    <message>
        <source>A move came out of turn.</source>
        <translation>还没轮到对方，就收到了一步棋。</translation>
    </message>
    <message>
        <source>The other computer&apos;s game is not the one that you both agreed on.</source>
        <translation>另一台电脑上的棋，不是你们说好的那一盘。</translation>
    </message>
    <message>
        <source>I am looking for %1.</source>
        <translation>我正在找%1。</translation>
    </message>
    <message>
        <source>Your game is safe. It goes on when it is open on both computers and they can reach each other.</source>
        <translation>这盘棋存得好好的。等两台电脑都打开它，又互相连上了，就能接着下。</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1离开棋桌了。</translation>
    </message>
    <message>
        <source>Your game is safe. You can wait, or finish it another day.</source>
        <translation>这盘棋存得好好的。你可以等一等，也可以改天再下完。</translation>
    </message>
    <message>
        <source>This computer cannot open a table just now. Closing other copies of Rookling may help.</source>
        <translation>这台电脑现在摆不了棋桌。可以试试关闭其他正在运行的 Rookling。</translation>
    </message>
</context>
<context>
    <name>MistakeRemarks</name>
    <message>
        <source>Bump!</source>
        <translation>咚！</translation>
    </message>
    <message>
        <source>Careful!</source>
        <translation>小心！</translation>
    </message>
    <message>
        <source>That square is guarded. You could be captured there.</source>
        <translation>对方守着那一格。走过去可能会被吃掉。</translation>
    </message>
    <message>
        <source>A dead end!</source>
        <translation>没路啦！</translation>
    </message>
    <message>
        <source>From there, you cannot reach everything that is left.</source>
        <translation>从那里出发，剩下的就没法全都走到了。</translation>
    </message>
    <message>
        <source>No check yet.</source>
        <translation>还没将军呢。</translation>
    </message>
    <message>
        <source>Nothing attacks the king after that move.</source>
        <translation>走了那一步，没有棋子在攻击国王。</translation>
    </message>
    <message>
        <source>That is safe, too!</source>
        <translation>这样也安全！</translation>
    </message>
    <message>
        <source>But this time, find another way out.</source>
        <translation>不过这一次，换个办法试试吧。</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>就差一点！</translation>
    </message>
    <message>
        <source>That is check, but the king can step away.</source>
        <translation>是将军了，可国王还能躲开。</translation>
    </message>
    <message>
        <source>That is check, but a piece can block it.</source>
        <translation>是将军了，可对方还能用棋子挡住。</translation>
    </message>
    <message>
        <source>That is check, but your piece can be captured.</source>
        <translation>是将军了，可你的棋子会被吃掉。</translation>
    </message>
    <message>
        <source>The king holds on.</source>
        <translation>国王撑住了。</translation>
    </message>
    <message>
        <source>After this answer, there is no checkmate in time.</source>
        <translation>对方这样一走，就来不及将杀了。</translation>
    </message>
    <message>
        <source>Look again.</source>
        <translation>再看一看。</translation>
    </message>
    <message>
        <source>Another move wins more.</source>
        <translation>还有一种走法赚得更多。</translation>
    </message>
    <message>
        <source>Not safe yet.</source>
        <translation>还不安全呢。</translation>
    </message>
    <message>
        <source>A piece of yours is still in danger.</source>
        <translation>你还有一个棋子有危险。</translation>
    </message>
    <message>
        <source>Not protected yet.</source>
        <translation>还没保护好呢。</translation>
    </message>
    <message>
        <source>The piece needs to stay here, with a friend guarding it.</source>
        <translation>这个棋子要留在这里，让伙伴来保护它。</translation>
    </message>
    <message>
        <source>That is another move.</source>
        <translation>那是另一种走法。</translation>
    </message>
    <message>
        <source>In castling, the king takes two steps to the side.</source>
        <translation>王车易位时，国王要往旁边走两格。</translation>
    </message>
    <message>
        <source>Your pawn captures by stepping behind the other pawn.</source>
        <translation>你的兵要走到对方那个兵的身后，才能吃掉它。</translation>
    </message>
    <message>
        <source>This time, choose the queen.</source>
        <translation>这一次，请选王后。</translation>
    </message>
    <message>
        <source>No queen that way.</source>
        <translation>这样变不出王后。</translation>
    </message>
    <message>
        <source>Your pawn would not get there safely in time.</source>
        <translation>你的兵来不及安全地走到那里。</translation>
    </message>
    <message>
        <source>Try another piece.</source>
        <translation>换个棋子试试。</translation>
    </message>
    <message>
        <source>The frame shows who should move.</source>
        <translation>该走的是框里的棋子。</translation>
    </message>
    <message>
        <source>Try another square.</source>
        <translation>换个格子试试。</translation>
    </message>
    <message>
        <source>The frame shows where to go.</source>
        <translation>要去的是框里的格子。</translation>
    </message>
    <message>
        <source>That square is %1.</source>
        <translation>那一格是 %1。</translation>
    </message>
    <message>
        <source>Letters run along the bottom, and numbers up the side.</source>
        <translation>字母在下面横着排，数字在旁边往上排。</translation>
    </message>
    <message>
        <source>Not there.</source>
        <translation>不在那里哟。</translation>
    </message>
    <message>
        <source>That is not the empty square where this piece starts.</source>
        <translation>那不是这个棋子一开始要站的空格。</translation>
    </message>
    <message>
        <source>Look for a light square in a corner near you.</source>
        <translation>在靠近你的角上找一个浅色格。</translation>
    </message>
    <message>
        <source>A queen is worth 9, a rook 5, a bishop or knight 3, and a pawn 1.</source>
        <translation>王后值 9 分，车值 5 分，象和马各值 3 分，兵值 1 分。</translation>
    </message>
    <message>
        <source>Nothing on that square attacks your king.</source>
        <translation>那一格上没有棋子在攻击你的国王。</translation>
    </message>
    <message>
        <source>No piece of yours is in danger on that square.</source>
        <translation>你没有棋子在那一格上遇到危险。</translation>
    </message>
    <message>
        <source>Your king is in check.</source>
        <translation>你的国王被将军了。</translation>
    </message>
    <message>
        <source>The dotted arrow shows who attacks him.</source>
        <translation>看看虚线箭头，就知道谁在攻击他。</translation>
    </message>
    <message>
        <source>Your king is not in check.</source>
        <translation>你的国王没被将军。</translation>
    </message>
    <message>
        <source>Nobody attacks the square he stands on.</source>
        <translation>谁也没在攻击他站的格子。</translation>
    </message>
    <message>
        <source>You can still move.</source>
        <translation>你还能走。</translation>
    </message>
    <message>
        <source>The arrow shows a move that is left.</source>
        <translation>箭头指的这一步还能走。</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>没棋可走了。</translation>
    </message>
    <message>
        <source>Your king has no safe square, and no friend can help.</source>
        <translation>你的国王没有安全的格子可去，伙伴们也帮不上忙。</translation>
    </message>
    <message>
        <source>That move is allowed.</source>
        <translation>这一步可以走。</translation>
    </message>
    <message>
        <source>No rule stops it here.</source>
        <translation>这里没有哪条规则不让这样走。</translation>
    </message>
    <message>
        <source>That capture wins points.</source>
        <translation>这样吃子能赚分。</translation>
    </message>
    <message>
        <source>You get more than you give.</source>
        <translation>你得到的比失去的多。</translation>
    </message>
    <message>
        <source>That is a fair trade.</source>
        <translation>这是公平交换。</translation>
    </message>
    <message>
        <source>Both sides get the same points.</source>
        <translation>双方得到的分一样多。</translation>
    </message>
    <message>
        <source>That capture loses points.</source>
        <translation>这样吃子会亏分。</translation>
    </message>
    <message>
        <source>They capture back, and get more than you.</source>
        <translation>对方会吃回来，得到的比你多。</translation>
    </message>
    <message>
        <source>That move cannot be played here.</source>
        <translation>这里不能这样走。</translation>
    </message>
    <message>
        <source>The pawn gets away.</source>
        <translation>兵跑掉了。</translation>
    </message>
    <message>
        <source>Your king has to step into the pawn&apos;s square.</source>
        <translation>你的国王要走进兵的正方形。</translation>
    </message>
    <message>
        <source>The kings should face each other, with one square between.</source>
        <translation>两个国王要面对面，中间隔一格。</translation>
    </message>
    <message>
        <source>You have more attackers.</source>
        <translation>你攻击它的棋子更多。</translation>
    </message>
    <message>
        <source>Count the arrows from each team.</source>
        <translation>数一数两队各有几个箭头。</translation>
    </message>
    <message>
        <source>It has enough guards.</source>
        <translation>保护它的棋子够多。</translation>
    </message>
    <message>
        <source>Your king catches the pawn.</source>
        <translation>你的国王追得上这个兵。</translation>
    </message>
    <message>
        <source>He can step into the pawn&apos;s square.</source>
        <translation>他能走进兵的正方形。</translation>
    </message>
    <message>
        <source>Your king cannot step into the pawn&apos;s square.</source>
        <translation>你的国王走不进兵的正方形。</translation>
    </message>
    <message>
        <source>The arrow shows how the other side would answer.</source>
        <translation>看看箭头，就知道对方会怎么走。</translation>
    </message>
    <message>
        <source>This puzzle has another answer.</source>
        <translation>这道题的答案不是这个哟。</translation>
    </message>
    <message>
        <source>Your piece cannot capture anything there.</source>
        <translation>你的棋子在那里什么也吃不到。</translation>
    </message>
    <message>
        <source>From there it does not attack the king.</source>
        <translation>从那里攻击不到国王。</translation>
    </message>
    <message>
        <source>That is check!</source>
        <translation>这是将军！</translation>
    </message>
    <message>
        <source>But the king can still be saved. Try another square.</source>
        <translation>不过国王还有救。试试别的格子。</translation>
    </message>
    <message>
        <source>Something is in the way.</source>
        <translation>有东西挡着路呢。</translation>
    </message>
    <message>
        <source>Castling has a sign of its own.</source>
        <translation>王车易位有它自己的记号。</translation>
    </message>
    <message>
        <source>First comes who captures, then a cross, and then the square.</source>
        <translation>先写谁来吃，再写一个小叉，最后写格子。</translation>
    </message>
    <message>
        <source>A pawn has no letter. You write only its new square.</source>
        <translation>兵没有字母。只写它走到的格子就行。</translation>
    </message>
    <message>
        <source>First comes the piece&apos;s letter, and then its new square.</source>
        <translation>先写棋子的字母，再写它走到的格子。</translation>
    </message>
    <message>
        <source>The arrow shows a strong move that they could still make.</source>
        <translation>看箭头，对方还能走这步厉害的棋。</translation>
    </message>
    <message>
        <source>Try another way.</source>
        <translation>换个办法试试。</translation>
    </message>
    <message>
        <source>That way, you cannot reach the frame safely in time.</source>
        <translation>这样走，没法及时、安全地到达框里。</translation>
    </message>
    <message>
        <source>After that check, their threat is still there.</source>
        <translation>这步将军过后，对方的威胁还在。</translation>
    </message>
    <message>
        <source>That is no draw.</source>
        <translation>这样和不了棋。</translation>
    </message>
    <message>
        <source>After this answer, the game goes on and you are still losing.</source>
        <translation>对方这样一应，棋还得接着下，你还是会输。</translation>
    </message>
    <message>
        <source>A capital letter names the piece, and the end names its new square.</source>
        <translation>大写字母表示棋子，最后是它走到的格子。</translation>
    </message>
    <message>
        <source>The dotted arrow shows the move that is written so.</source>
        <translation>这样写的，是虚线箭头指的那步棋。</translation>
    </message>
    <message>
        <source>Find the pawn of yours that no pawn of theirs can block or capture on its way.</source>
        <translation>找一找，你的哪个兵一路上不会被对方的兵挡住或吃掉。</translation>
    </message>
</context>
<context>
    <name>NamedMoves</name>
    <message>
        <source>pawn</source>
        <extracomment>This and the next ten texts are never shown. Each lists, with | between them, how words begin by which a grandparent would say this in a message about a chess move, as in &quot;pawn takes on e5&quot;. Give stems, and common other names.</extracomment>
        <translation>兵|卒</translation>
    </message>
    <message>
        <source>knight|horse</source>
        <translation>马|馬|骑士|騎士</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>象|主教</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>车|車|城堡</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>王后|皇后|女王|后</translation>
    </message>
    <message>
        <source>king</source>
        <translation>国王|國王|王</translation>
    </message>
    <message>
        <source>take|taking|took|captur</source>
        <translation>吃掉|吃子|吃兵|吃卒|吃马|吃馬|吃象|吃车|吃車|吃后|吃过路兵</translation>
    </message>
    <message>
        <source>castle|castling</source>
        <translation>王车易位|王車易位|易位|入堡</translation>
    </message>
    <message>
        <source>short|kingside|king side|king&apos;s side</source>
        <translation>短|王翼</translation>
    </message>
    <message>
        <source>long|queenside|queen side|queen&apos;s side</source>
        <translation>长|長|后翼</translation>
    </message>
    <message>
        <source>not |instead of</source>
        <translation>不是|不走|而非</translation>
    </message>
    <message>
        <source>take care|take your time|so long|long time|shortly|rookie</source>
        <extracomment>Never shown. Common words that begin as one of those does, but say nothing of a move.</extracomment>
        <translation>马上|然后|以后|之后|最后|后来|后天|相信|好象|汽车|火车</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Team Honey</source>
        <translation>蜂蜜队</translation>
    </message>
    <message>
        <source>Team Plum</source>
        <translation>紫梅队</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>小熊</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>狮子</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>小狗</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>小老鼠</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>蜂蜜</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>紫梅</translation>
    </message>
    <message>
        <source>%1 plays the white pieces!</source>
        <translation>%1用白棋！</translation>
    </message>
    <message>
        <source>%1 plays the black pieces!</source>
        <translation>%1用黑棋！</translation>
    </message>
    <message>
        <source>%1 plays for Team Honey!</source>
        <translation>%1在蜂蜜队！</translation>
    </message>
    <message>
        <source>%1 plays for Team Plum!</source>
        <translation>%1在紫梅队！</translation>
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
        <translation>%1，你同意吗？</translation>
    </message>
    <message>
        <source>%1 would like to take a move back.</source>
        <translation>%1想悔一步棋。</translation>
    </message>
    <message>
        <source>%1 would like a draw. Then nobody wins and nobody loses.</source>
        <translation>%1想和棋。这样谁也没赢，谁也没输。</translation>
    </message>
    <message>
        <source>%1 would like to start a new game.</source>
        <translation>%1想重新下一盘。</translation>
    </message>
    <message>
        <source>Tap the tick or the cross on your card.</source>
        <translation>点一下你卡片上的对钩或者叉叉。</translation>
    </message>
    <message>
        <source>We are asking %1.</source>
        <translation>我们正在问%1。</translation>
    </message>
    <message>
        <source>Let&apos;s wait for the answer.</source>
        <translation>等一等，看看对方怎么说。</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>%1想接着下。</translation>
    </message>
    <message>
        <source>Keep going! A lot can still happen.</source>
        <translation>加油！后面还有很多机会呢。</translation>
    </message>
    <message>
        <source>%1, do you want to give up?</source>
        <translation>%1，你要认输吗？</translation>
    </message>
    <message>
        <source>Then this game is over.</source>
        <translation>认输的话，这盘棋就结束了。</translation>
    </message>
    <message>
        <source>Yes, take it back</source>
        <translation>好，悔棋</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>好，和棋</translation>
    </message>
    <message>
        <source>Yes, a new game</source>
        <translation>好，重新下</translation>
    </message>
</context>
<context>
    <name>PairCoach</name>
    <message>
        <source>Wins so far: %1 %2, %3 %4.</source>
        <extracomment>%1 and %3 are names, and %2 and %4 their numbers of wins.</extracomment>
        <translation>到现在，%1赢了 %2 盘，%3赢了 %4 盘。</translation>
    </message>
    <message>
        <source>Draws: %L1.</source>
        <translation>和棋 %L1 盘。</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>Pawn</source>
        <translation>兵</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>马</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>象</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>车</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>王后</translation>
    </message>
    <message>
        <source>King</source>
        <translation>国王</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>白兵</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>白马</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>白象</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>白车</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>白后</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>白王</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>黑兵</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>黑马</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>黑象</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>黑车</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>黑后</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>黑王</translation>
    </message>
</context>
<context>
    <name>PlayRemarks</name>
    <message>
        <source>Do what your card shows to win a crown. Five crowns win the game.</source>
        <translation>完成卡片上的任务，就能得到一顶王冠。得到五顶王冠就赢啦。</translation>
    </message>
    <message>
        <source>Get a pawn to the far side, or capture the whole other team.</source>
        <translation>让一个兵走到对面底线，或者吃光对方的棋子。</translation>
    </message>
    <message>
        <source>Trap the other king to win.</source>
        <translation>捉住对方的国王，让他无路可逃，你就赢啦。</translation>
    </message>
    <message>
        <source>Catch the other king to win, and keep yours safe.</source>
        <translation>捉到对方的国王就赢啦，也要保护好自己的国王。</translation>
    </message>
    <message>
        <source>Your king is attacked. Capture the attacker, block it or move away.</source>
        <translation>你的国王受到攻击了。吃掉那个棋子，挡住它，或者躲开。</translation>
    </message>
    <message>
        <source>Two pieces attack your king at once, so he has to move.</source>
        <translation>两个棋子同时在攻击你的国王，他只能自己走开。</translation>
    </message>
    <message>
        <source>A knight attacks your king. Knights jump, so this check cannot be blocked.</source>
        <translation>马在攻击你的国王。马会跳，所以这次将军是挡不住的。</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>将军！</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>吃掉</translation>
    </message>
    <message>
        <source>You can capture the attacker.</source>
        <translation>你可以吃掉来攻击的棋子。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>挡住</translation>
    </message>
    <message>
        <source>You can put a piece in the attacker&apos;s way.</source>
        <translation>你可以用一个棋子挡住对方的路。</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>躲开</translation>
    </message>
    <message>
        <source>Your king can step to a safe square.</source>
        <translation>你的国王可以走到安全的格子上。</translation>
    </message>
    <message>
        <source>Look out!</source>
        <translation>当心！</translation>
    </message>
    <message>
        <source>Your king could be taken. Can you keep him safe?</source>
        <translation>你的国王可能会被吃掉。你能保护好他吗？</translation>
    </message>
    <message>
        <source>You can castle!</source>
        <translation>你可以王车易位啦！</translation>
    </message>
    <message>
        <source>Move your king two squares towards the rook, and the rook hops over him.</source>
        <translation>让国王朝车走两格，车就会从他头上跳过去。</translation>
    </message>
    <message>
        <source>That was castling!</source>
        <translation>这就是王车易位！</translation>
    </message>
    <message>
        <source>The king took two steps and the rook hopped over him, all in one move.</source>
        <translation>国王走了两格，车从他头上跳了过去，合起来只算一步。</translation>
    </message>
    <message>
        <source>You can capture en passant!</source>
        <translation>你可以吃过路兵啦！</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Right now, you may capture it on the square that it skipped.</source>
        <translation>那个兵从你的兵身边冲过去了。趁现在，你可以在它跳过的那一格吃掉它。</translation>
    </message>
    <message>
        <source>That was en passant!</source>
        <translation>这就是吃过路兵！</translation>
    </message>
    <message>
        <source>A pawn that rushes past another with a double step can be captured on the square that it skipped.</source>
        <translation>一个兵一下走两格，从对方的兵身边冲过去，就可能在它跳过的那一格被吃掉。</translation>
    </message>
    <message>
        <source>That was a promotion!</source>
        <translation>这就是升变！</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight.</source>
        <translation>兵走到对面底线，就会变成王后、车、象或者马。</translation>
    </message>
    <message>
        <source>White castles, with the king on %1.</source>
        <translation>白方王车易位，国王走到 %1。</translation>
    </message>
    <message>
        <source>Black castles, with the king on %1.</source>
        <translation>黑方王车易位，国王走到 %1。</translation>
    </message>
    <message>
        <source>Moved: %1, from %2 to %3.</source>
        <extracomment>%1 is a piece, such as &quot;white pawn&quot;; %2 and %3 are squares.</extracomment>
        <translation>%1从 %2 走到 %3。</translation>
    </message>
    <message>
        <source>Captured: %1.</source>
        <translation>吃掉了%1。</translation>
    </message>
    <message>
        <source>New piece: %1.</source>
        <translation>新棋子：%1。</translation>
    </message>
    <message>
        <source>Capture the whole other team to win.</source>
        <translation>吃光对方的棋子，你就赢啦。</translation>
    </message>
    <message>
        <source>Catch all the pawns. Do not let one get to your side!</source>
        <translation>抓住所有的兵，别让它们走到你的底线！</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>这步棋收回了。</translation>
    </message>
    <message>
        <source>Get to the chequered flag!</source>
        <translation>走到方格旗那里！</translation>
    </message>
    <message numerus="yes">
        <source>Do not get caught! Stay safe for %n more move(s).</source>
        <translation>
            <numerusform>别被捉到！再坚持 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run away!</source>
        <translation>快跑！</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n more piece(s) to win!</source>
        <translation>
            <numerusform>再吃掉 %n 个棋子就赢啦！</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PostRemarks</name>
    <message>
        <source>Your move is ready for the post!</source>
        <translation>你的这步棋可以寄出去啦！</translation>
    </message>
    <message>
        <source>Your invitation is ready!</source>
        <translation>你的邀请信准备好啦！</translation>
    </message>
    <message>
        <source>Please fetch a grown-up to send it to %1.</source>
        <translation>请找大人来，把它寄给%1。</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>我们在等%1。</translation>
    </message>
    <message>
        <source>The post can take a while. You can play something else until it comes.</source>
        <translation>回信可能要等一阵子。你可以先玩点别的。</translation>
    </message>
    <message>
        <source>%1 has moved!</source>
        <translation>%1走棋啦！</translation>
    </message>
    <message>
        <source>Now it is your turn. Take all the time that you like.</source>
        <translation>现在轮到你啦。慢慢想，想多久都可以。</translation>
    </message>
    <message>
        <source>Your turn with %1</source>
        <translation>和%1的棋轮到你了</translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>寄给%1</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>正在等%1</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <extracomment>%2 and %3 are squares, such as g1 and f3.</extracomment>
        <translation>%1把棋子从 %2 走到 %3。</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post: %2.</source>
        <translation>%1邀请你写信下棋：%2。</translation>
    </message>
    <message>
        <source>The game is over, and %1 wins.</source>
        <translation>这盘棋结束了，%1获胜。</translation>
    </message>
    <message>
        <source>The game ends in a draw.</source>
        <translation>这盘棋以和棋结束。</translation>
    </message>
    <message>
        <source>Your turn, %1! Reply with your move, or paste this text into Rookling.</source>
        <translation>%1，轮到你啦！请回复你要走的棋，或者把这段文字粘贴到 Rookling 中。</translation>
    </message>
    <message>
        <source>This does not follow from your game: move %L1 is different. Send your letter again.</source>
        <translation>这和你的对局接不上：第 %L1 回合不一样。请把你的信再寄一次。</translation>
    </message>
    <message>
        <source>This has a move that is not for %1 to make. Each side makes one move in turn.</source>
        <translation>其中有一步不该由%1来走。双方轮流，每次各走一步。</translation>
    </message>
    <message>
        <source>The game with %1 is already over.</source>
        <translation>和%1的对局已经结束。</translation>
    </message>
    <message>
        <source>This says that %1 has won, but the board does not show it.</source>
        <translation>信上说%1赢了，但棋盘上并非如此。</translation>
    </message>
    <message>
        <source>You have had this answer from %1 already.</source>
        <translation>你已经收到过%1的这封回信了。</translation>
    </message>
    <message>
        <source>This is your own letter to %1. It has no answer in it.</source>
        <translation>这是你自己写给%1的信，里面没有对方的回复。</translation>
    </message>
    <message>
        <source>This is an old letter. The game with %1 has gone on since.</source>
        <translation>这是一封旧信。和%1的对局后来又往下走了。</translation>
    </message>
    <message>
        <source>There is no move in this.</source>
        <translation>这里面没有着法。</translation>
    </message>
    <message>
        <source>This is not from the game with %1.</source>
        <translation>这不是和%1那盘棋的内容。</translation>
    </message>
    <message>
        <source>%1 gives up.</source>
        <translation>%1认输了。</translation>
    </message>
    <message>
        <source>%1 asks for a draw.</source>
        <translation>%1提议和棋。</translation>
    </message>
    <message>
        <source>That move cannot be played by the rules of this game.</source>
        <translation>按这盘棋的规则，不能这样走。</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>着法 %1 在此局面下不能走。</translation>
    </message>
    <message>
        <source>%1 fits more than one move. Ask which square it starts from.</source>
        <translation>%1 对应不止一种走法。请问问对方是从哪一格走的。</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>着法 %1 没有注明兵升变成什么。</translation>
    </message>
    <message>
        <source>The move numbers do not fit this game.</source>
        <translation>回合编号与此对局不符。</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>“%1”不是着法。</translation>
    </message>
    <message>
        <source>This letter is damaged or cut short. Ask for it again.</source>
        <translation>这封信已损坏或不完整。请对方再寄一次。</translation>
    </message>
    <message>
        <source>If a wrong answer was entered here, open the game, and choose More and then Undo the answer.</source>
        <translation>如果这边输错了回信，请打开这盘棋，选择“更多”，再选“撤销回信”。</translation>
    </message>
    <message>
        <source>This fits more than one move. Move the piece on this board.</source>
        <translation>这对应不止一种走法。请在这个棋盘上走出这步棋。</translation>
    </message>
    <message>
        <source>I cannot find a move in this that %1 could play now. Move the piece on this board.</source>
        <translation>这里面找不到%1现在能走的着法。请在这个棋盘上走出这步棋。</translation>
    </message>
</context>
<context>
    <name>PraiseRemarks</name>
    <message>
        <source>Well done!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>你做到啦！</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>真会动脑筋！</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>好耶！</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>太棒啦！</translation>
    </message>
    <message>
        <source>You captured it in one move.</source>
        <translation>你一步就吃掉了它。</translation>
    </message>
    <message>
        <source>You captured them all, by the shortest way.</source>
        <translation>你走最近的路，把它们全吃掉了。</translation>
    </message>
    <message>
        <source>You kept off every guarded square.</source>
        <translation>你躲开了对方守着的每一格。</translation>
    </message>
    <message>
        <source>You found the shortest way.</source>
        <translation>你找到了最近的路。</translation>
    </message>
    <message>
        <source>Your little pawn gave checkmate.</source>
        <translation>你的小兵将杀了对方。</translation>
    </message>
    <message>
        <source>Your knight jumped in, and the king has no way out.</source>
        <translation>你的马跳了过去，国王无路可逃啦。</translation>
    </message>
    <message>
        <source>Your bishop gives check, and the king has no way out.</source>
        <translation>你的象将军了，国王无路可逃啦。</translation>
    </message>
    <message>
        <source>Your rook gives check, and the king has no way out.</source>
        <translation>你的车将军了，国王无路可逃啦。</translation>
    </message>
    <message>
        <source>Your queen gives check, and the king has no way out.</source>
        <translation>你的王后将军了，国王无路可逃啦。</translation>
    </message>
    <message>
        <source>Checkmate!</source>
        <translation>将杀！</translation>
    </message>
    <message>
        <source>You captured the piece that gave check.</source>
        <translation>你吃掉了来将军的棋子。</translation>
    </message>
    <message>
        <source>Your king stepped out of check.</source>
        <translation>你的国王躲开了将军。</translation>
    </message>
    <message>
        <source>You blocked the check.</source>
        <translation>你挡住了将军。</translation>
    </message>
    <message>
        <source>You attacked the king. That is check!</source>
        <translation>你攻击了国王。这就是将军！</translation>
    </message>
    <message>
        <source>You saw the danger, and now your pieces are safe.</source>
        <translation>你发现了危险，现在你的棋子都安全啦。</translation>
    </message>
    <message>
        <source>You saw the danger, and struck first.</source>
        <translation>你发现了危险，抢先出手了。</translation>
    </message>
    <message>
        <source>You brought a friend to guard your piece.</source>
        <translation>你找来伙伴，保护了你的棋子。</translation>
    </message>
    <message>
        <source>You castled. King and rook moved together!</source>
        <translation>你完成了王车易位。国王和车一起走啦！</translation>
    </message>
    <message>
        <source>You caught the pawn as it rushed past.</source>
        <translation>那个兵想冲过去，被你捉住了。</translation>
    </message>
    <message>
        <source>Your pawn is a queen now.</source>
        <translation>你的兵变成王后啦。</translation>
    </message>
    <message>
        <source>You saw the checkmate coming, and stopped it.</source>
        <translation>你看出对方要将杀，还防住了。</translation>
    </message>
    <message>
        <source>Your king is in the square, so he will catch the pawn.</source>
        <translation>你的国王在正方形里，一定追得上那个兵。</translation>
    </message>
    <message>
        <source>Face to face! Now the other king cannot come forward.</source>
        <translation>面对面！对方的国王没法往前走啦。</translation>
    </message>
    <message>
        <source>Your piece is out, and ready to play.</source>
        <translation>你的棋子出动了，准备大显身手。</translation>
    </message>
    <message>
        <source>A fork! You attacked two pieces at once.</source>
        <translation>捉双！你同时攻击了两个棋子。</translation>
    </message>
    <message>
        <source>A skewer! You won the piece behind.</source>
        <translation>串击！你赚到了后面的棋子。</translation>
    </message>
    <message>
        <source>A pin! That piece could not run away.</source>
        <translation>牵制！那个棋子跑不掉。</translation>
    </message>
    <message>
        <source>A discovered attack! One piece made way for another.</source>
        <translation>闪击！一个棋子给另一个让开了路。</translation>
    </message>
    <message>
        <source>You removed the guard, and won its friend.</source>
        <translation>你除掉了卫士，赚到了它的伙伴。</translation>
    </message>
    <message>
        <source>You spotted the piece that nobody guarded.</source>
        <translation>你发现了没有保护的棋子。</translation>
    </message>
    <message>
        <source>You got more than you gave.</source>
        <translation>你得到的比失去的多。</translation>
    </message>
    <message>
        <source>You know where that piece starts.</source>
        <translation>你知道这个棋子一开始站在哪里。</translation>
    </message>
    <message>
        <source>You found the piece that is worth the most.</source>
        <translation>你找到了分值最高的棋子。</translation>
    </message>
    <message>
        <source>You found the piece that gives check.</source>
        <translation>你找到了正在将军的棋子。</translation>
    </message>
    <message>
        <source>You spotted the danger.</source>
        <translation>你发现了危险。</translation>
    </message>
    <message>
        <source>You found it.</source>
        <translation>你找到了。</translation>
    </message>
    <message>
        <source>You found the answer.</source>
        <translation>你找到答案啦。</translation>
    </message>
    <message>
        <source>You found your own way, and it works too.</source>
        <translation>你想出了自己的办法，这样也行。</translation>
    </message>
    <message>
        <source>You found every one.</source>
        <translation>你全都找到啦。</translation>
    </message>
    <message>
        <source>Checkmate! The king has no way out.</source>
        <translation>将杀！国王无路可逃了。</translation>
    </message>
    <message>
        <source>They cannot win now. You saved the game with a draw!</source>
        <translation>对方赢不了啦。你用和棋救回了这一盘！</translation>
    </message>
    <message>
        <source>You read the move, and played it.</source>
        <translation>你读懂了这步棋，也走对了。</translation>
    </message>
    <message>
        <source>Your piece has reached a fine square.</source>
        <translation>你的棋子到了一个好格子。</translation>
    </message>
    <message>
        <source>Trapped! That piece had nowhere to go.</source>
        <translation>困住啦！那个棋子无处可去。</translation>
    </message>
    <message>
        <source>You lured the guard away, and won its friend.</source>
        <translation>你引开了卫士，赚到了它的伙伴。</translation>
    </message>
    <message>
        <source>A double check! The king had to move.</source>
        <translation>双将！国王只能走开。</translation>
    </message>
    <message>
        <source>An in-between move! You did not hurry to take back, and it paid off.</source>
        <translation>过渡着！你没急着吃回来，果然赚到了。</translation>
    </message>
    <message>
        <source>No pawn can stop that one.</source>
        <translation>没有哪个兵能拦住它。</translation>
    </message>
</context>
<context>
    <name>QuestRemarks</name>
    <message>
        <source>All quests are done!</source>
        <translation>所有任务都完成啦！</translation>
    </message>
    <message>
        <source>No card fits these pieces.</source>
        <translation>没有适合这些棋子的任务卡了。</translation>
    </message>
    <message numerus="yes">
        <source>Move a pawn %n time(s).</source>
        <translation>
            <numerusform>走 %n 次兵。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a knight %n time(s).</source>
        <translation>
            <numerusform>走 %n 次马。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a bishop %n time(s).</source>
        <translation>
            <numerusform>走 %n 次象。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a rook %n time(s).</source>
        <translation>
            <numerusform>走 %n 次车。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your queen %n time(s).</source>
        <translation>
            <numerusform>走 %n 次王后。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your king %n time(s).</source>
        <translation>
            <numerusform>走 %n 次国王。</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture with a pawn.</source>
        <translation>用兵吃一个棋子。</translation>
    </message>
    <message>
        <source>Capture with a knight.</source>
        <translation>用马吃一个棋子。</translation>
    </message>
    <message>
        <source>Capture with a bishop.</source>
        <translation>用象吃一个棋子。</translation>
    </message>
    <message>
        <source>Capture with a rook.</source>
        <translation>用车吃一个棋子。</translation>
    </message>
    <message>
        <source>Capture with your queen.</source>
        <translation>用王后吃一个棋子。</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n pawn(s).</source>
        <translation>
            <numerusform>吃掉 %n 个兵。</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture a knight.</source>
        <translation>吃掉一个马。</translation>
    </message>
    <message>
        <source>Capture a bishop.</source>
        <translation>吃掉一个象。</translation>
    </message>
    <message>
        <source>Bring a pawn to the other half.</source>
        <translation>把一个兵走到对方那半边。</translation>
    </message>
    <message>
        <source>Bring a knight to the other half.</source>
        <translation>把一个马走到对方那半边。</translation>
    </message>
    <message>
        <source>Bring a bishop to the other half.</source>
        <translation>把一个象走到对方那半边。</translation>
    </message>
    <message>
        <source>Bring a rook to the other half.</source>
        <translation>把一个车走到对方那半边。</translation>
    </message>
    <message>
        <source>Bring your queen to the other half.</source>
        <translation>把王后走到对方那半边。</translation>
    </message>
    <message>
        <source>Bring a knight to the middle.</source>
        <translation>把一个马走到中心。</translation>
    </message>
    <message>
        <source>Bring a bishop to the middle.</source>
        <translation>把一个象走到中心。</translation>
    </message>
    <message>
        <source>Bring a rook to the middle.</source>
        <translation>把一个车走到中心。</translation>
    </message>
    <message>
        <source>Bring your queen to the middle.</source>
        <translation>把王后走到中心。</translation>
    </message>
    <message>
        <source>A crown for %1!</source>
        <translation>%1得到一顶王冠！</translation>
    </message>
    <message>
        <source>A new card for %1!</source>
        <translation>给%1换一张新任务卡！</translation>
    </message>
    <message>
        <source>Here is your card, %1.</source>
        <translation>%1，这是你的任务卡。</translation>
    </message>
    <message>
        <source>This is the card for %1.</source>
        <translation>这是%1的任务卡。</translation>
    </message>
</context>
<context>
    <name>ReadMessages</name>
    <message>
        <source>Game %1, line %2</source>
        <translation>第 %1 局，第 %2 行</translation>
    </message>
    <message>
        <source>A result in the file did not fit its game, and was set aside.</source>
        <translation>文件中有一个结果与对局不符，已忽略。</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MiB.</source>
        <translation>内容超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>There is no chess game or position in this. Rookling reads PGN and FEN, as plain text.</source>
        <translation>其中没有国际象棋对局或局面。Rookling 可以读取纯文本的 PGN 和 FEN。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>已取消读取。</translation>
    </message>
    <message>
        <source>Variations lie inside each other deeper than the limit of %L1.</source>
        <translation>变着的嵌套超过了 %L1 层的上限。</translation>
    </message>
    <message>
        <source>The game has more half-moves than the limit of %L1.</source>
        <translation>对局的半回合数超过了 %L1 的上限。</translation>
    </message>
    <message>
        <source>The game has more tags than the limit of %L1.</source>
        <translation>对局的标签数超过了 %L1 的上限。</translation>
    </message>
    <message>
        <source>The tag %1 is never closed.</source>
        <translation>标签 %1 没有闭合。</translation>
    </message>
    <message>
        <source>The comment “%1” is never closed with }.</source>
        <translation>注释“%1”缺少结尾的 }。</translation>
    </message>
    <message>
        <source>A variation opens with ( and is never closed.</source>
        <translation>有一处变着以 ( 开始，却没有闭合。</translation>
    </message>
    <message>
        <source>A variation closes with ) but was never opened.</source>
        <translation>有一处变着以 ) 结束，却没有开头。</translation>
    </message>
    <message>
        <source>Rookling does not play the variant “%1”.</source>
        <translation>Rookling 不支持“%1”这种变体。</translation>
    </message>
    <message>
        <source>Rookling does not know the rule setting “%1”.</source>
        <translation>Rookling 无法识别规则设置“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a move. A comment belongs in braces.</source>
        <translation>“%1”不是着法。注释应放在花括号内。</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>着法 %1 在此局面下不能走。</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: it fits more than one move.</source>
        <translation>着法 %1 有歧义：它对应不止一种走法。</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>着法 %1 没有注明兵升变成什么。</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: the piece letters fit more than one language.</source>
        <translation>着法 %1 有歧义：棋子字母对应不止一种语言。</translation>
    </message>
    <message>
        <source>The move %1 skips a turn, which only a variation may do.</source>
        <translation>着法 %1 跳过了一步，只有变着中才可以这样。</translation>
    </message>
    <message>
        <source>The move numbers jump ahead, so moves are missing before %1.</source>
        <translation>回合编号不连续，%1 之前缺少着法。</translation>
    </message>
    <message>
        <source>A FEN has four to six parts, but “%1” does not.</source>
        <translation>FEN 应有四到六个部分，但“%1”不符合。</translation>
    </message>
    <message>
        <source>The board of a FEN has eight ranks, but “%1” does not.</source>
        <translation>FEN 的棋盘应有八条横线，但“%1”不符合。</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN does not have eight squares.</source>
        <translation>此 FEN 中的横线“%1”不是八格。</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN holds something that is no piece or number.</source>
        <translation>此 FEN 中的横线“%1”含有既非棋子也非数字的内容。</translation>
    </message>
    <message>
        <source>The side to move in a FEN is w or b, not “%1”.</source>
        <translation>FEN 中的行棋方应为 w 或 b，而不是“%1”。</translation>
    </message>
    <message>
        <source>Castling in a FEN is - or letters from KQkq, not “%1”.</source>
        <translation>FEN 中的王车易位应为 - 或 KQkq 中的字母，而不是“%1”。</translation>
    </message>
    <message>
        <source>En passant in a FEN is - or a square, not “%1”.</source>
        <translation>FEN 中的吃过路兵应为 - 或一个格子，而不是“%1”。</translation>
    </message>
    <message>
        <source>“%1” cannot be the half-move count of a FEN.</source>
        <translation>“%1”不能用作 FEN 的半回合计数。</translation>
    </message>
    <message>
        <source>“%1” cannot be the move number of a FEN.</source>
        <translation>“%1”不能用作 FEN 的回合编号。</translation>
    </message>
    <message>
        <source>This position cannot be played.</source>
        <translation>此局面无法用于对局。</translation>
    </message>
    <message>
        <source>Its letters may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>其中的文字可能有误，因为文件不是 Unicode 编码。另存为 UTF-8 即可解决。</translation>
    </message>
    <message>
        <source>Names and comments may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>名字和注释可能有误，因为文件不是 Unicode 编码。另存为 UTF-8 即可解决。</translation>
    </message>
    <message>
        <source>Semicolons were read as standing between moves, and not as the start of a comment.</source>
        <translation>分号已按着法之间的分隔符读取，而不是注释的开头。</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so White moves first.</source>
        <translation>此局面未注明轮到哪一方，因此由白方先走。</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so Black moves first.</source>
        <translation>此局面未注明轮到哪一方，因此由黑方先走。</translation>
    </message>
    <message>
        <source>“%1” was left out of the game.</source>
        <translation>已从对局中略去“%1”。</translation>
    </message>
    <message>
        <source>The piece letters were read as those of another language (%1), so %2 means %3.</source>
        <extracomment>%1 is a list of languages, each in its own name. %2 and %3 are moves, such as Rd2 and ♔d2.</extracomment>
        <translation>棋子字母已按另一种语言（%1）读取，因此 %2 表示 %3。</translation>
    </message>
    <message>
        <source>A name or the notes are too long to keep whole, so a part was left out.</source>
        <translation>名字或笔记太长，无法完整保留，已略去一部分。</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message>
        <source>This move gives checkmate!</source>
        <translation>这一步能将杀对方！</translation>
    </message>
    <message>
        <source>This move captures the king!</source>
        <translation>这一步能吃掉国王！</translation>
    </message>
    <message>
        <source>This move wins the game!</source>
        <translation>这一步能赢下这盘棋！</translation>
    </message>
    <message>
        <source>This move finishes your card.</source>
        <translation>这一步能完成你的任务卡。</translation>
    </message>
    <message>
        <source>This move helps with your card.</source>
        <translation>这一步对你的任务卡有帮助。</translation>
    </message>
    <message>
        <source>This move leads to a win.</source>
        <translation>这一步能带你走向胜利。</translation>
    </message>
    <message>
        <source>Your king is in big trouble. This move holds on the longest.</source>
        <translation>你的国王有大麻烦了。走这一步能撑得最久。</translation>
    </message>
    <message>
        <source>This move stops a checkmate.</source>
        <translation>这一步能防住将杀。</translation>
    </message>
    <message>
        <source>This move stops a pawn from reaching the far side.</source>
        <translation>这一步能拦住一个兵，不让它走到底线。</translation>
    </message>
    <message>
        <source>This move saves your king.</source>
        <translation>这一步能救你的国王。</translation>
    </message>
    <message>
        <source>This move wins %1.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>这一步能赚到%1。</translation>
    </message>
    <message>
        <source>This move takes %1. You get more than you give.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>这一步能吃掉%1。你得到的比失去的多。</translation>
    </message>
    <message>
        <source>This move takes %1 right back.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;, that has just captured.</extracomment>
        <translation>这一步能马上把%1吃回来。</translation>
    </message>
    <message>
        <source>This move gets your king out of check.</source>
        <translation>这一步能帮你的国王化解将军。</translation>
    </message>
    <message>
        <source>This move turns your pawn into a stronger piece.</source>
        <translation>这一步能把你的兵变成更厉害的棋子。</translation>
    </message>
    <message>
        <source>This move saves %1.</source>
        <extracomment>%1 is a piece, such as &quot;your rook&quot;.</extracomment>
        <translation>这一步能救%1。</translation>
    </message>
    <message>
        <source>This move tucks your king away by castling.</source>
        <translation>这一步用王车易位把你的国王藏好。</translation>
    </message>
    <message>
        <source>This move makes a fair trade.</source>
        <translation>这一步是公平交换。</translation>
    </message>
    <message>
        <source>This move brings %1 out to play.</source>
        <extracomment>%1 is a piece, such as &quot;your knight&quot;.</extracomment>
        <translation>这一步让%1出动。</translation>
    </message>
    <message>
        <source>This move gives check.</source>
        <translation>这一步能将军。</translation>
    </message>
    <message>
        <source>This move puts a pawn in the middle.</source>
        <translation>这一步把一个兵走到中心。</translation>
    </message>
    <message>
        <source>From there, your king can walk your pawn safely to the far side.</source>
        <translation>从那里，你的国王能把兵安全地送到对面底线。</translation>
    </message>
    <message>
        <source>This move brings a pawn nearer to the far side.</source>
        <translation>这一步让一个兵离对面底线更近。</translation>
    </message>
    <message>
        <source>It is one of the best moves here.</source>
        <translation>这是现在最好的走法之一。</translation>
    </message>
    <message>
        <source>Checkmate on the back row! The king is shut in by his own pieces.</source>
        <translation>底线将杀！国王被自己的棋子堵住了。</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>捉双！</translation>
    </message>
    <message>
        <source>Your pawn attacks %1 and %2 at once!</source>
        <translation>你的兵同时攻击%1和%2！</translation>
    </message>
    <message>
        <source>Your knight attacks %1 and %2 at once!</source>
        <translation>你的马同时攻击%1和%2！</translation>
    </message>
    <message>
        <source>Your bishop attacks %1 and %2 at once!</source>
        <translation>你的象同时攻击%1和%2！</translation>
    </message>
    <message>
        <source>Your rook attacks %1 and %2 at once!</source>
        <translation>你的车同时攻击%1和%2！</translation>
    </message>
    <message>
        <source>Your queen attacks %1 and %2 at once!</source>
        <translation>你的王后同时攻击%1和%2！</translation>
    </message>
    <message>
        <source>Your king attacks %1 and %2 at once!</source>
        <translation>你的国王同时攻击%1和%2！</translation>
    </message>
    <message>
        <source>A skewer!</source>
        <translation>串击！</translation>
    </message>
    <message>
        <source>When that piece steps aside, you can take %1.</source>
        <translation>那个棋子一让开，你就能吃掉%1。</translation>
    </message>
    <message>
        <source>A pin!</source>
        <translation>牵制！</translation>
    </message>
    <message>
        <source>That piece is stuck, because it shields %1.</source>
        <translation>那个棋子走不开，因为它替%1挡着呢。</translation>
    </message>
    <message>
        <source>A discovered attack! This move opens the way.</source>
        <translation>闪击！这一步让开了路。</translation>
    </message>
    <message>
        <source>This move takes away the piece that guards %1.</source>
        <translation>这一步能除掉保护%1的棋子。</translation>
    </message>
    <message>
        <source>Your pawn threatens checkmate!</source>
        <translation>你的兵威胁着要将杀！</translation>
    </message>
    <message>
        <source>Your knight threatens checkmate!</source>
        <translation>你的马威胁着要将杀！</translation>
    </message>
    <message>
        <source>Your bishop threatens checkmate!</source>
        <translation>你的象威胁着要将杀！</translation>
    </message>
    <message>
        <source>Your rook threatens checkmate!</source>
        <translation>你的车威胁着要将杀！</translation>
    </message>
    <message>
        <source>Your queen threatens checkmate!</source>
        <translation>你的王后威胁着要将杀！</translation>
    </message>
    <message>
        <source>One step by your king would give checkmate!</source>
        <translation>你的国王再走一步，就能将杀！</translation>
    </message>
    <message>
        <source>The king is shut in on the back row.</source>
        <translation>国王被堵在底线上了。</translation>
    </message>
    <message>
        <source>The other team would have no move left. That is stalemate, and nobody wins.</source>
        <translation>这样对方就没棋可走了。那是逼和，谁也赢不了。</translation>
    </message>
    <message>
        <source>After that move, the other team has a strong answer. You would lose more than you win.</source>
        <translation>走了这一步，对方有一招很厉害。你失去的会比得到的多。</translation>
    </message>
    <message>
        <source>After that move, your king could be chased into checkmate.</source>
        <translation>走了这一步，你的国王可能会被一路追到将杀。</translation>
    </message>
    <message>
        <source>After that move, your king could be chased and caught.</source>
        <translation>走了这一步，你的国王可能会被追上捉住。</translation>
    </message>
    <message>
        <source>After that move, your king could be trapped, with nowhere to run!</source>
        <translation>走了这一步，你的国王可能会被困住，无路可逃！</translation>
    </message>
    <message>
        <source>After that move, their pawn could give checkmate!</source>
        <translation>走了这一步，对方的兵就能将杀你！</translation>
    </message>
    <message>
        <source>After that move, their knight could give checkmate!</source>
        <translation>走了这一步，对方的马就能将杀你！</translation>
    </message>
    <message>
        <source>After that move, their bishop could give checkmate!</source>
        <translation>走了这一步，对方的象就能将杀你！</translation>
    </message>
    <message>
        <source>After that move, their rook could give checkmate!</source>
        <translation>走了这一步，对方的车就能将杀你！</translation>
    </message>
    <message>
        <source>After that move, their queen could give checkmate!</source>
        <translation>走了这一步，对方的王后就能将杀你！</translation>
    </message>
    <message>
        <source>After that move, the other team could give checkmate!</source>
        <translation>走了这一步，对方就能将杀你！</translation>
    </message>
    <message>
        <source>Your king is shut in on the back row.</source>
        <translation>你的国王被堵在底线上了。</translation>
    </message>
    <message>
        <source>Your king has nowhere to run.</source>
        <translation>你的国王无路可逃。</translation>
    </message>
    <message>
        <source>After that move, your pawn could be taken.</source>
        <translation>走了这一步，你的兵可能会被吃掉。</translation>
    </message>
    <message>
        <source>After that move, your knight could be taken.</source>
        <translation>走了这一步，你的马可能会被吃掉。</translation>
    </message>
    <message>
        <source>After that move, your bishop could be taken.</source>
        <translation>走了这一步，你的象可能会被吃掉。</translation>
    </message>
    <message>
        <source>After that move, your rook could be taken.</source>
        <translation>走了这一步，你的车可能会被吃掉。</translation>
    </message>
    <message>
        <source>After that move, your queen could be taken.</source>
        <translation>走了这一步，你的王后可能会被吃掉。</translation>
    </message>
    <message>
        <source>After that move, your king could be taken!</source>
        <translation>走了这一步，你的国王可能会被吃掉！</translation>
    </message>
    <message>
        <source>After that move, a fork could attack %1 and %2 at once.</source>
        <translation>走了这一步，对方可能会捉双，同时攻击%1和%2。</translation>
    </message>
    <message>
        <source>After that move, a skewer could chase %1 away and win %2.</source>
        <translation>走了这一步，对方可能会用串击赶走%1，再吃掉%2。</translation>
    </message>
    <message>
        <source>After that move, a pin could hold %1 still.</source>
        <translation>走了这一步，对方可能会用牵制，让%1动不了。</translation>
    </message>
    <message>
        <source>After that move, one piece could step aside so that another attacks %1.</source>
        <translation>走了这一步，对方一个棋子让开，另一个就能攻击%1。</translation>
    </message>
    <message>
        <source>After that move, they could take the piece that guards %1.</source>
        <translation>走了这一步，对方可能会吃掉保护%1的棋子。</translation>
    </message>
    <message>
        <source>After that move, they could threaten checkmate, and stopping it would cost you a piece.</source>
        <translation>走了这一步，对方可能会威胁将杀，你得丢一个棋子才防得住。</translation>
    </message>
    <message>
        <source>Your pawn attacks %1.</source>
        <translation>你的兵在攻击%1。</translation>
    </message>
    <message>
        <source>Your knight attacks %1.</source>
        <translation>你的马在攻击%1。</translation>
    </message>
    <message>
        <source>Your bishop attacks %1.</source>
        <translation>你的象在攻击%1。</translation>
    </message>
    <message>
        <source>Your rook attacks %1.</source>
        <translation>你的车在攻击%1。</translation>
    </message>
    <message>
        <source>Your queen attacks %1.</source>
        <translation>你的王后在攻击%1。</translation>
    </message>
    <message>
        <source>Your king attacks %1.</source>
        <translation>你的国王在攻击%1。</translation>
    </message>
    <message>
        <source>the pawn</source>
        <comment>direct object</comment>
        <translation>对方的兵</translation>
    </message>
    <message>
        <source>the knight</source>
        <comment>direct object</comment>
        <translation>对方的马</translation>
    </message>
    <message>
        <source>the bishop</source>
        <comment>direct object</comment>
        <translation>对方的象</translation>
    </message>
    <message>
        <source>the rook</source>
        <comment>direct object</comment>
        <translation>对方的车</translation>
    </message>
    <message>
        <source>the queen</source>
        <comment>direct object</comment>
        <translation>对方的王后</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>direct object</comment>
        <translation>对方的国王</translation>
    </message>
    <message>
        <source>your pawn</source>
        <comment>direct object</comment>
        <translation>你的兵</translation>
    </message>
    <message>
        <source>your knight</source>
        <comment>direct object</comment>
        <translation>你的马</translation>
    </message>
    <message>
        <source>your bishop</source>
        <comment>direct object</comment>
        <translation>你的象</translation>
    </message>
    <message>
        <source>your rook</source>
        <comment>direct object</comment>
        <translation>你的车</translation>
    </message>
    <message>
        <source>your queen</source>
        <comment>direct object</comment>
        <translation>你的王后</translation>
    </message>
    <message>
        <source>your king</source>
        <comment>direct object</comment>
        <translation>你的国王</translation>
    </message>
    <message>
        <source>After that move, their pawn could reach the finish line and win!</source>
        <translation>走了这一步，对方的兵就可能冲到终点获胜！</translation>
    </message>
    <message>
        <source>After that move, your last piece could be taken!</source>
        <translation>走了这一步，你最后一个棋子就可能被吃掉！</translation>
    </message>
    <message>
        <source>After that move, the other team could win at once!</source>
        <translation>走了这一步，另一队就可能马上获胜！</translation>
    </message>
    <message numerus="yes">
        <source>Start with this move, and you give checkmate in %n move(s).</source>
        <translation>
            <numerusform>先走这一步，你就能在 %n 步内将杀对方。</numerusform>
        </translation>
    </message>
    <message>
        <source>After the trade, only kings and pawns are left, and you are well ahead.</source>
        <translation>交换以后，只剩下国王和兵，你会领先很多。</translation>
    </message>
    <message>
        <source>This is a passed pawn: no pawn can stop it. Push it on!</source>
        <translation>这是通路兵：没有哪个兵能拦住它。往前冲吧！</translation>
    </message>
    <message>
        <source>This move gets in the way of their passed pawn.</source>
        <translation>这一步能挡住对方的通路兵。</translation>
    </message>
    <message>
        <source>This move frees %1 from a pin.</source>
        <translation>这一步能帮%1摆脱牵制。</translation>
    </message>
    <message>
        <source>Your rook gets a file with none of your pawns in the way.</source>
        <translation>你的车来到一条竖线上，这里没有你的兵挡路。</translation>
    </message>
    <message>
        <source>Your rook breaks into the row where their pawns start.</source>
        <translation>你的车冲进了对方的兵出发的那一排。</translation>
    </message>
    <message>
        <source>This move guards %1.</source>
        <translation>这一步能保护%1。</translation>
    </message>
    <message>
        <source>This move takes %1 to a square that nobody attacks.</source>
        <translation>这一步把%1走到一个不受攻击的格子上。</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can come to the middle and help.</source>
        <translation>棋子不多了，你的国王可以到中心来帮忙。</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can walk towards that pawn.</source>
        <translation>棋子不多了，你的国王可以朝那个兵走过去。</translation>
    </message>
    <message>
        <source>This move makes room for %1.</source>
        <translation>这一步能给%1让出地方。</translation>
    </message>
    <message>
        <source>From there, your piece aims at a square beside their king.</source>
        <translation>从那里，你的棋子能瞄准对方国王旁边的一个格子。</translation>
    </message>
    <message>
        <source>This move gives your king a way off the back row.</source>
        <translation>这一步给你的国王留出一条离开底线的路。</translation>
    </message>
    <message>
        <source>From there, your piece reaches more squares.</source>
        <translation>从那里，你的棋子能走到更多格子。</translation>
    </message>
    <message>
        <source>Your king steps off the line that their piece looks along.</source>
        <translation>你的国王躲开了对方棋子盯着的那条线。</translation>
    </message>
    <message>
        <source>Your pawn keeps %1 off a square.</source>
        <translation>你的兵守住一个格子，不让%1过来。</translation>
    </message>
    <message>
        <source>Their king is attacked!</source>
        <translation>对方的国王受到攻击了！</translation>
    </message>
    <message>
        <source>Start with this move.</source>
        <translation>先走这一步。</translation>
    </message>
    <message>
        <source>In the end, your pawn becomes a stronger piece.</source>
        <translation>最后，你的兵会变成更厉害的棋子。</translation>
    </message>
    <message>
        <source>In the end you take %1, and get more than you give.</source>
        <translation>最后你能吃掉%1，得到的比失去的多。</translation>
    </message>
    <message>
        <source>In the end you win %1.</source>
        <translation>最后你能赚到%1。</translation>
    </message>
    <message>
        <source>A fork comes next.</source>
        <translation>接下来就能捉双。</translation>
    </message>
    <message>
        <source>A skewer comes next.</source>
        <translation>接下来就能串击。</translation>
    </message>
    <message>
        <source>A pin comes next.</source>
        <translation>接下来就能牵制对方。</translation>
    </message>
    <message>
        <source>A discovered attack comes next.</source>
        <translation>接下来就能闪击。</translation>
    </message>
    <message>
        <source>A double check comes next.</source>
        <translation>接下来就能双将。</translation>
    </message>
    <message>
        <source>Soon one of their pieces has nowhere to go.</source>
        <translation>很快，对方有个棋子就没地方跑了。</translation>
    </message>
    <message>
        <source>Soon one of their pieces loses its guard.</source>
        <translation>很快，对方有个棋子就没人保护了。</translation>
    </message>
    <message>
        <source>A double check! Two pieces attack the king, so he has to move.</source>
        <translation>双将！两个棋子同时攻击国王，他只能走开。</translation>
    </message>
    <message>
        <source>The piece that guards %1 is drawn away.</source>
        <translation>保护%1的棋子会被引开。</translation>
    </message>
    <message>
        <source>This move traps %1. It has nowhere safe to go.</source>
        <translation>这一步能困住%1。它没有安全的地方可去了。</translation>
    </message>
    <message>
        <source>This move guards %1. It had no guard before.</source>
        <translation>这一步能保护%1。它原来没人保护。</translation>
    </message>
</context>
<context>
    <name>RefusalRemarks</name>
    <message>
        <source>This game is over.</source>
        <translation>这盘棋下完啦。</translation>
    </message>
    <message>
        <source>You can play again, or look at the moves.</source>
        <translation>你可以再下一盘，或者看看走过的棋。</translation>
    </message>
    <message>
        <source>Nobody is standing there.</source>
        <translation>那里没有棋子哟。</translation>
    </message>
    <message>
        <source>Pick one of your own pieces first.</source>
        <translation>先选一个你自己的棋子吧。</translation>
    </message>
    <message>
        <source>That piece has to wait.</source>
        <translation>那个棋子要等一等。</translation>
    </message>
    <message>
        <source>No castling in this game.</source>
        <translation>这盘棋不用王车易位。</translation>
    </message>
    <message>
        <source>Your king moves one step at a time.</source>
        <translation>你的国王每次走一格。</translation>
    </message>
    <message>
        <source>Too late to castle there.</source>
        <translation>那边已经不能易位了。</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have never moved.</source>
        <translation>国王和车都从来没走过，才能王车易位。</translation>
    </message>
    <message>
        <source>Somebody is in between.</source>
        <translation>中间还有棋子呢。</translation>
    </message>
    <message>
        <source>To castle, the squares between your king and your rook must be empty.</source>
        <translation>要王车易位，国王和车之间的格子必须都空着。</translation>
    </message>
    <message>
        <source>Your king is under attack!</source>
        <translation>你的国王正受到攻击！</translation>
    </message>
    <message>
        <source>He cannot castle until he is safe.</source>
        <translation>要等他安全了，才能易位。</translation>
    </message>
    <message>
        <source>That path is not safe.</source>
        <translation>那条路不安全。</translation>
    </message>
    <message>
        <source>You cannot castle while the other team attacks that square.</source>
        <translation>对方正在攻击那一格，现在不能易位。</translation>
    </message>
    <message>
        <source>That one is on your team!</source>
        <translation>那是你的队友呀！</translation>
    </message>
    <message>
        <source>Two pieces cannot share a square. Try another one.</source>
        <translation>一个格子站不下两个棋子。换一格试试吧。</translation>
    </message>
    <message>
        <source>Just one step now.</source>
        <translation>现在只能走一格啦。</translation>
    </message>
    <message>
        <source>A pawn may take two steps only on its very first move.</source>
        <translation>兵只有第一步才可以走两格。</translation>
    </message>
    <message>
        <source>Your pawn is blocked.</source>
        <translation>你的兵被挡住了。</translation>
    </message>
    <message>
        <source>Pawns cannot capture straight ahead. They capture one step slantwise.</source>
        <translation>兵不能吃正前方的棋子，只能往斜前方走一格去吃。</translation>
    </message>
    <message>
        <source>No en passant in this game.</source>
        <translation>这盘棋不能吃过路兵。</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture a piece that stands there.</source>
        <translation>斜前方那一格有棋子可吃，兵才能斜着走。</translation>
    </message>
    <message>
        <source>That pawn got away.</source>
        <translation>那个兵溜走啦。</translation>
    </message>
    <message>
        <source>You can capture en passant only right after the other pawn&apos;s double step.</source>
        <translation>只有对方的兵刚刚一下走了两格，才能吃过路兵。</translation>
    </message>
    <message>
        <source>Nothing to capture there.</source>
        <translation>那里没有棋子可吃。</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture. Otherwise it walks straight ahead.</source>
        <translation>兵只有吃子时才斜着走，平时都是直着向前走。</translation>
    </message>
    <message>
        <source>That is not how it moves.</source>
        <translation>它不是这样走的哟。</translation>
    </message>
    <message>
        <source>Somebody is in the way.</source>
        <translation>有棋子挡着路呢。</translation>
    </message>
    <message>
        <source>Only knights can jump over other pieces.</source>
        <translation>只有马才能跳过别的棋子。</translation>
    </message>
    <message>
        <source>Your king has no safe step.</source>
        <translation>你的国王走哪里都不安全。</translation>
    </message>
    <message>
        <source>Every square that he could go to is attacked. Try another piece.</source>
        <translation>他能去的格子都受到攻击了。换个棋子试试吧。</translation>
    </message>
    <message>
        <source>That square is not safe!</source>
        <translation>那一格不安全！</translation>
    </message>
    <message>
        <source>Your king would be in check there. Find him a safe square.</source>
        <translation>你的国王走到那里会被将军。给他找个安全的格子吧。</translation>
    </message>
    <message>
        <source>Your king needs help first!</source>
        <translation>要先救你的国王！</translation>
    </message>
    <message>
        <source>He is in check, and this piece cannot save him. Try another one.</source>
        <translation>他被将军了，这个棋子救不了他。换一个试试吧。</translation>
    </message>
    <message>
        <source>He would still be in check. Capture, block or move away.</source>
        <translation>这样他还是被将军。吃掉、挡住，或者躲开吧。</translation>
    </message>
    <message>
        <source>Let&apos;s try that again.</source>
        <translation>我们再试一次吧。</translation>
    </message>
    <message>
        <source>A pawn changes into another piece only on the last row.</source>
        <translation>兵只有走到最后一排，才能变成别的棋子。</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead, and captures one step slantwise.</source>
        <translation>兵直着向前走，吃子时往斜前方走一格。</translation>
    </message>
    <message>
        <source>A knight jumps in an L: two squares one way, then one to the side.</source>
        <translation>马跳的是 L 形：先直走两格，再往旁边走一格。</translation>
    </message>
    <message>
        <source>A bishop slides slantwise, always on its own colour.</source>
        <translation>象斜着走，永远只走同一种颜色的格子。</translation>
    </message>
    <message>
        <source>A rook slides in straight lines: up, down or sideways.</source>
        <translation>车走直直的路：往上、往下，或者往两边。</translation>
    </message>
    <message>
        <source>A queen slides in straight lines or slantwise, as far as she likes.</source>
        <translation>王后横着、竖着、斜着都能走，想走多远就走多远。</translation>
    </message>
    <message>
        <source>A king takes one step, in any direction.</source>
        <translation>国王每次走一格，哪个方向都可以。</translation>
    </message>
    <message>
        <source>Your pawn is busy!</source>
        <translation>你的兵正忙着呢！</translation>
    </message>
    <message>
        <source>Your knight is busy!</source>
        <translation>你的马正忙着呢！</translation>
    </message>
    <message>
        <source>Your bishop is busy!</source>
        <translation>你的象正忙着呢！</translation>
    </message>
    <message>
        <source>Your rook is busy!</source>
        <translation>你的车正忙着呢！</translation>
    </message>
    <message>
        <source>Your queen is busy!</source>
        <translation>你的王后正忙着呢！</translation>
    </message>
    <message>
        <source>This piece is shielding your king from an attack. Try another move.</source>
        <translation>这个棋子正替你的国王挡着攻击。换一步试试吧。</translation>
    </message>
    <message>
        <source>This piece has no room yet.</source>
        <translation>这个棋子还没地方可走。</translation>
    </message>
    <message>
        <source>All of your knight&apos;s landing squares are taken. Try another piece.</source>
        <translation>你的马能跳到的格子都被占了。换个棋子试试吧。</translation>
    </message>
    <message>
        <source>Other pieces are in its way. Move one of them first.</source>
        <translation>别的棋子挡住了它的路。先走开一个吧。</translation>
    </message>
    <message>
        <source>Touch it, move it!</source>
        <translation>摸了哪个，就走哪个！</translation>
    </message>
    <message>
        <source>You picked up this piece first, so it is the one to move.</source>
        <translation>你先拿起了这个棋子，所以就要走它。</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>想好了吗？</translation>
    </message>
    <message>
        <source>You have no card for that piece.</source>
        <translation>你没有这个棋子的卡。</translation>
    </message>
    <message>
        <source>Move a piece that one of your cards shows.</source>
        <translation>走一个你卡上画着的棋子吧。</translation>
    </message>
    <message>
        <source>That piece is not yours.</source>
        <translation>这不是你的棋子。</translation>
    </message>
    <message>
        <source>Wait for the other team to move.</source>
        <translation>等另一队走棋吧。</translation>
    </message>
    <message>
        <source>The pieces in the frames move now.</source>
        <translation>现在该框里的棋子走。</translation>
    </message>
    <message>
        <source>No capturing for this team!</source>
        <translation>这一队不能吃子！</translation>
    </message>
    <message>
        <source>In this game, it can only run away.</source>
        <translation>在这个游戏里，他们只能逃跑。</translation>
    </message>
    <message>
        <source>Kings never touch!</source>
        <translation>两个国王不能挨在一起！</translation>
    </message>
    <message>
        <source>One square always stays between them.</source>
        <translation>他们中间总要隔着一格。</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Rule book</source>
        <translation>规则书</translation>
    </message>
    <message>
        <source>Your family plays without castling.</source>
        <translation>你们家下棋不用王车易位。</translation>
    </message>
    <message>
        <source>Your family plays with storybook castling.</source>
        <translation>你们家下棋用故事书式易位。</translation>
    </message>
    <message>
        <source>Your family plays without en passant.</source>
        <translation>你们家下棋不吃过路兵。</translation>
    </message>
    <message>
        <source>The whole game. Take turns, keep your own king safe, and checkmate the other one.</source>
        <translation>这是完整的对局。双方轮流走棋，保护好自己的国王，将杀对方的国王。</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>开个好头</translation>
    </message>
    <message>
        <source>Move a middle pawn, then bring out your knights and bishops.</source>
        <translation>先走中间的一个兵，再让马和象出动。</translation>
    </message>
    <message>
        <source>Look after your king</source>
        <translation>照顾好国王</translation>
    </message>
    <message>
        <source>You may never make a move that leaves your own king attacked.</source>
        <translation>不管走哪一步，走完都不能让自己的国王受到攻击。</translation>
    </message>
    <message>
        <source>Checkmate wins</source>
        <translation>将杀就赢</translation>
    </message>
    <message>
        <source>The king is never captured. The game ends when he cannot escape.</source>
        <translation>国王不会被吃掉。他逃不掉的时候，这盘棋就结束了。</translation>
    </message>
    <message>
        <source>A first game with all the pieces. They move as usual, and whoever captures the other king wins.</source>
        <translation>这是用上全部棋子的入门玩法。棋子照常走，谁吃掉对方的国王，谁就赢。</translation>
    </message>
    <message>
        <source>Kings may take risks</source>
        <translation>国王可以冒险</translation>
    </message>
    <message>
        <source>A king may step into danger, or stay there. So look before you move!</source>
        <translation>国王可以走到危险的地方，也可以留在那里。所以要先看再走！</translation>
    </message>
    <message>
        <source>Catch him to win</source>
        <translation>捉到他就赢</translation>
    </message>
    <message>
        <source>Nothing happens by itself. You have to spot the capture and play it.</source>
        <translation>棋子不会自己去吃。你要发现机会，再亲手走出来。</translation>
    </message>
    <message>
        <source>When may I castle?</source>
        <translation>什么时候可以易位？</translation>
    </message>
    <message>
        <source>When king and rook have never moved, the king is not attacked, and every square between them is empty and safe.</source>
        <translation>国王和车都没走过，国王没受到攻击，而且他们之间的每一格都空着，也都安全。</translation>
    </message>
    <message>
        <source>When king and rook have never moved, nothing is between them, and the king starts, passes and lands on safe squares.</source>
        <translation>国王和车都没走过，中间没有棋子，而且国王出发、经过和到达的格子都安全。</translation>
    </message>
    <message>
        <source>Not yet: your family plays without castling. A grown-up can switch it on.</source>
        <translation>现在还不行：你们家下棋不用王车易位。家长可以开启这条规则。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问一问</translation>
    </message>
    <message>
        <source>What children and grown-ups often ask.</source>
        <translation>孩子和家长常问的问题。</translation>
    </message>
    <message>
        <source>What age to start?</source>
        <translation>几岁开始学？</translation>
    </message>
    <message>
        <source>Many children enjoy one piece at a time from about four, and whole games from six or seven. Stop while it is still fun.</source>
        <translation>许多孩子四岁左右就喜欢一次玩一种棋子，六七岁起能下整盘棋。趁还觉得好玩，就停下来休息。</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>将杀还是逼和？</translation>
    </message>
    <message>
        <source>With no move left, look at the king. If he is attacked, it is checkmate. If not, as here, it is stalemate: a draw.</source>
        <translation>没棋可走时，就看看国王。如果他受到攻击，就是将杀。如果像图上这样没受到攻击，就是逼和，算和棋。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>将军</translation>
    </message>
    <message>
        <source>A king who is attacked is in check. Save him at once: capture the attacker, block the way, or move him.</source>
        <translation>国王受到攻击，就叫被将军。要马上救他：吃掉来攻击的棋子，挡住它的路，或者让国王躲开。</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>吃掉</translation>
    </message>
    <message>
        <source>The bishop captures the rook that gives check.</source>
        <translation>象吃掉了正在将军的车。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>挡住</translation>
    </message>
    <message>
        <source>The bishop steps in between. A knight&apos;s check cannot be blocked.</source>
        <translation>象走过来挡在中间。马的将军是挡不住的。</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>躲开</translation>
    </message>
    <message>
        <source>The king steps onto a safe square.</source>
        <translation>国王走到安全的格子上。</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>将杀</translation>
    </message>
    <message>
        <source>The king is in check, and no move can save him. Whoever gives checkmate wins the game.</source>
        <translation>国王被将军，怎么走都救不了他。谁将杀了对方，谁就赢。</translation>
    </message>
    <message>
        <source>Queen and king</source>
        <translation>王后和国王</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>两个车</translation>
    </message>
    <message>
        <source>One rook gives check, and the other guards the way out.</source>
        <translation>一个车来将军，另一个车守住退路。</translation>
    </message>
    <message>
        <source>The back row</source>
        <translation>底线</translation>
    </message>
    <message>
        <source>The king&apos;s own pawns are in his way.</source>
        <translation>国王被自己的兵挡住了路。</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>逼和</translation>
    </message>
    <message>
        <source>It is your turn and you are not in check, but none of your pieces can move. That is a draw: nobody wins.</source>
        <translation>轮到你走，你没被将军，可是所有棋子都走不了。这算和棋，谁也没赢。</translation>
    </message>
    <message>
        <source>Stuck, but safe</source>
        <translation>走不了，但很安全</translation>
    </message>
    <message>
        <source>Leave him a square</source>
        <translation>给他留一格</translation>
    </message>
    <message>
        <source>When you are winning, let the other king move until you can give checkmate.</source>
        <translation>快要赢的时候，要让对方的国王有路可走，直到你能将杀他。</translation>
    </message>
    <message>
        <source>Other draws</source>
        <translation>其他和棋</translation>
    </message>
    <message>
        <source>In a draw nobody wins and nobody loses. Both players may agree to one, and there are three more ways.</source>
        <translation>和棋就是谁也没赢，谁也没输。双方可以商量好和棋，另外还有三种情况。</translation>
    </message>
    <message>
        <source>Too few pieces</source>
        <translation>棋子太少</translation>
    </message>
    <message>
        <source>In Standard Chess, a king with just one bishop or knight cannot beat a lone king.</source>
        <translation>在标准国际象棋里，国王只带一个象或一个马，赢不了对方孤零零的国王。</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>转来转去</translation>
    </message>
    <message>
        <source>When the same position comes three times, you may ask for a draw. Five times ends the game.</source>
        <translation>同样的局面出现三次，你可以要求和棋。出现五次，这盘棋就结束了。</translation>
    </message>
    <message>
        <source>Fifty quiet moves</source>
        <translation>平静的五十回合</translation>
    </message>
    <message>
        <source>After 50 moves each with no capture and no pawn move, you may ask for a draw. 75 ends the game.</source>
        <translation>双方各走 50 步，都没吃子也没走兵，你可以要求和棋。各走满 75 步，这盘棋就结束了。</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner, and each queen starts on her own colour. White moves first, then you take turns.</source>
        <translation>双方右手边的角上都是浅色格，王后都站在和自己颜色一样的格子上。白方先走，然后轮流走。</translation>
    </message>
    <message>
        <source>Light on the right</source>
        <translation>浅色格在右边</translation>
    </message>
    <message>
        <source>Turn the board until the corner by your right hand is a light square.</source>
        <translation>转一转棋盘，直到你右手边的角上是浅色格。</translation>
    </message>
    <message>
        <source>Pawns in front</source>
        <translation>兵站在前面</translation>
    </message>
    <message>
        <source>Eight pawns stand in a row in front. Now you are ready!</source>
        <translation>八个兵在前面站成一排。这下准备好啦！</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>值 %n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth the whole game</source>
        <translation>值整盘棋</translation>
    </message>
    <message>
        <source>A pawn steps one square forward, or two on its first move. It captures one square forward on a slant.</source>
        <translation>兵每次向前走一格，第一步可以走两格。吃子时往斜前方走一格。</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>向前走一格</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead. It never goes back.</source>
        <translation>兵直着向前走，从来不后退。</translation>
    </message>
    <message>
        <source>Two at the start</source>
        <translation>起步走两格</translation>
    </message>
    <message>
        <source>On its very first move it may take two steps, if both squares are empty.</source>
        <translation>如果前面两格都空着，兵的第一步可以走两格。</translation>
    </message>
    <message>
        <source>Capture on a slant</source>
        <translation>斜着吃子</translation>
    </message>
    <message>
        <source>It cannot capture what stands straight in front of it.</source>
        <translation>它不能吃正前方的棋子。</translation>
    </message>
    <message>
        <source>The knight jumps in an L: two squares straight, then one to the side. It hops over other pieces.</source>
        <translation>马跳的是 L 形：先直走两格，再往旁边走一格。它能跳过别的棋子。</translation>
    </message>
    <message>
        <source>Two, then one</source>
        <translation>先两格，再一格</translation>
    </message>
    <message>
        <source>Every jump lands on a square of the other colour.</source>
        <translation>每跳一次，都会落到另一种颜色的格子上。</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>从头上跳过</translation>
    </message>
    <message>
        <source>No other piece can jump. The knight captures only where it lands.</source>
        <translation>别的棋子都不会跳。马落在哪一格，才能吃哪一格的棋子。</translation>
    </message>
    <message>
        <source>The bishop slides on a slant, as far as the way is clear.</source>
        <translation>象斜着走，只要没有棋子挡路，走多远都可以。</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>角对着角</translation>
    </message>
    <message>
        <source>A bishop stays on squares of one colour for the whole game.</source>
        <translation>整盘棋里，一个象只走同一种颜色的格子。</translation>
    </message>
    <message>
        <source>No jumping</source>
        <translation>不能跳</translation>
    </message>
    <message>
        <source>The bishop stops before a friend, or captures a piece of the other team.</source>
        <translation>象遇到伙伴，要停在它跟前；遇到对方的棋子，可以吃掉。</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as the way is clear.</source>
        <translation>车横着走或竖着走，只要没有棋子挡路，走多远都可以。</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>横着走，竖着走</translation>
    </message>
    <message>
        <source>A rook goes forwards, backwards, left or right.</source>
        <translation>车可以向前、向后、向左、向右走。</translation>
    </message>
    <message>
        <source>The rook stops before a friend, or captures a piece of the other team.</source>
        <translation>车遇到伙伴，要停在它跟前；遇到对方的棋子，可以吃掉。</translation>
    </message>
    <message>
        <source>The queen slides straight or on a slant, as far as the way is clear.</source>
        <translation>王后横着、竖着、斜着都能走，只要没有棋子挡路，走多远都可以。</translation>
    </message>
    <message>
        <source>Eight ways to go</source>
        <translation>八个方向</translation>
    </message>
    <message>
        <source>She moves like a rook and a bishop in one. No piece is stronger.</source>
        <translation>车和象的走法她都会。没有哪个棋子比她更厉害。</translation>
    </message>
    <message>
        <source>The queen stops before a friend, or captures a piece of the other team.</source>
        <translation>王后遇到伙伴，要停在它跟前；遇到对方的棋子，可以吃掉。</translation>
    </message>
    <message>
        <source>The king takes one step in any direction. Keep him safe: if you lose him, you lose the game.</source>
        <translation>国王每次走一格，哪个方向都可以。要保护好他：丢了国王，这盘棋就输了。</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>只走一格</translation>
    </message>
    <message>
        <source>He is slow, but he can capture a piece that stands next to him.</source>
        <translation>他走得慢，但是能吃掉身边的棋子。</translation>
    </message>
    <message>
        <source>Stay out of danger</source>
        <translation>远离危险</translation>
    </message>
    <message>
        <source>In Standard Chess he may never step onto a square that the other team attacks.</source>
        <translation>在标准国际象棋里，他绝不能走到对方正在攻击的格子上。</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>吃子</translation>
    </message>
    <message>
        <source>Move onto a piece of the other team, and take it off the board. You never capture your own pieces.</source>
        <translation>走到对方棋子的格子上，把它拿出棋盘。自己的棋子是不能吃的。</translation>
    </message>
    <message>
        <source>Spot it</source>
        <translation>发现机会</translation>
    </message>
    <message>
        <source>The rook can reach the knight. You may capture, but you do not have to.</source>
        <translation>车能走到马那里。你可以吃，也可以不吃。</translation>
    </message>
    <message>
        <source>Take its place</source>
        <translation>占它的位置</translation>
    </message>
    <message>
        <source>The knight leaves the board, and the rook stays on its square.</source>
        <translation>马离开棋盘，车留在马原来的格子上。</translation>
    </message>
    <message>
        <source>Is it guarded?</source>
        <translation>它有保护吗？</translation>
    </message>
    <message>
        <source>Here a pawn can capture back. A rook for a knight is 5 points for only 3.</source>
        <translation>这里有个兵能吃回来。用车换马，5 分只换到 3 分。</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>王车易位</translation>
    </message>
    <message>
        <source>Your family plays without castling. King and rook each move on their own.</source>
        <translation>你们家下棋不用王车易位。国王和车各走各的。</translation>
    </message>
    <message>
        <source>One step, as always</source>
        <translation>照常走一格</translation>
    </message>
    <message>
        <source>Castling lets a king and a rook move together. A grown-up can switch it on when you are ready.</source>
        <translation>王车易位能让国王和车一起走。等你准备好了，家长可以开启这条规则。</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, the king must not be attacked, and every square between them must be empty and safe.</source>
        <translation>国王朝车走两格，车再从他头上跳过去。国王和车都必须没走过，国王不能正受到攻击，他们之间的每一格都要空着，也都要安全。</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, nothing may stand between, and the king must start, pass and land on safe squares.</source>
        <translation>国王朝车走两格，车再从他头上跳过去。国王和车都必须没走过，中间不能有棋子，国王出发、经过和到达的格子都要安全。</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>走两格</translation>
    </message>
    <message>
        <source>Move the king first. He may castle to either side, once in a game.</source>
        <translation>先走国王。他往哪一边易位都可以，每盘棋只能一次。</translation>
    </message>
    <message>
        <source>The rook hops over</source>
        <translation>车跳过去</translation>
    </message>
    <message>
        <source>It lands right next to the king. All of that is one move.</source>
        <translation>车正好落在国王旁边。这些合起来只算一步。</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>故事书式易位</translation>
    </message>
    <message>
        <source>In your family, even the square that only the rook crosses must be safe.</source>
        <translation>在你们家，就连只有车经过的那一格，也必须是安全的。</translation>
    </message>
    <message>
        <source>Not through danger</source>
        <translation>不能穿过危险</translation>
    </message>
    <message>
        <source>The king may not castle out of an attack, through one, or into one.</source>
        <translation>国王正受到攻击，或者要经过、要到达的格子受到攻击，都不能易位。</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>升变</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, rook, bishop or knight. You choose!</source>
        <translation>兵走到对面底线，就会变成王后、车、象或者马。你来选！</translation>
    </message>
    <message>
        <source>The last step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>This pawn has walked all the way across the board.</source>
        <translation>这个兵一路走过了整个棋盘。</translation>
    </message>
    <message>
        <source>A new queen</source>
        <translation>新的王后</translation>
    </message>
    <message>
        <source>Most players choose a queen. You may have one even if your first queen is still there.</source>
        <translation>大多数棋手都选王后。就算原来的王后还在，也可以再要一位。</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>吃过路兵</translation>
    </message>
    <message>
        <source>Your family plays without en passant. A pawn cannot capture a pawn that stands beside it.</source>
        <translation>你们家下棋不吃过路兵。兵不能吃站在它旁边的兵。</translation>
    </message>
    <message>
        <source>Just walk on</source>
        <translation>继续往前走</translation>
    </message>
    <message>
        <source>En passant is a special capture between pawns. A grown-up can switch it on when you are ready.</source>
        <translation>吃过路兵是兵和兵之间的一种特别吃法。等你准备好了，家长可以开启这条规则。</translation>
    </message>
    <message>
        <source>If a pawn takes two steps and lands beside your pawn, you may capture it as if it had taken one. You must do it straight away.</source>
        <translation>如果对方的兵一下走两格，停在你的兵旁边，你可以当它只走了一格，把它吃掉。要吃就得马上吃。</translation>
    </message>
    <message>
        <source>Rushing past</source>
        <translation>冲过去</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>半路被捉</translation>
    </message>
    <message>
        <source>Off the board</source>
        <translation>离开棋盘</translation>
    </message>
    <message>
        <source>Nobody can move</source>
        <translation>谁也走不了</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>防住将杀</translation>
    </message>
    <message>
        <source>Before you move, ask what the other team wants to do. If it is checkmate, guard the square, block the way, or make room for your king.</source>
        <translation>走棋以前，先想想对方要做什么。要是对方想将杀，就守住那一格，挡住路，或者给国王腾个地方。</translation>
    </message>
    <message>
        <source>The four-move trap</source>
        <translation>四步杀陷阱</translation>
    </message>
    <message>
        <source>Queen and bishop both attack the pawn that only the king guards.</source>
        <translation>王后和象一起攻击那个只有国王保护的兵。</translation>
    </message>
    <message>
        <source>Block the way</source>
        <translation>挡住路</translation>
    </message>
    <message>
        <source>One small pawn step stops it, and chases the queen too.</source>
        <translation>兵走一小步就防住了，还能赶走王后。</translation>
    </message>
    <message>
        <source>Open a window</source>
        <translation>开一扇窗</translation>
    </message>
    <message>
        <source>A pawn steps forward, so that the king can leave the back row.</source>
        <translation>一个兵往前走一步，国王就能离开底线了。</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>爬梯子</translation>
    </message>
    <message>
        <source>Two rooks climb the board like feet on a ladder. One guards a row, and the other gives check on the next.</source>
        <translation>两个车像两只脚爬梯子一样往上走。一个守住一排，另一个到下一排去将军。</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>轮流走</translation>
    </message>
    <message>
        <source>Keep both rooks far from the king, so that he cannot capture one.</source>
        <translation>让两个车都离国王远远的，他就一个也吃不到。</translation>
    </message>
    <message>
        <source>At the edge, the king has no row left.</source>
        <translation>到了边上，国王就没有哪一排可退了。</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>用王后将杀</translation>
    </message>
    <message>
        <source>The queen cannot give checkmate alone. She shuts the other king in at the edge, and then her own king comes to help.</source>
        <translation>光靠王后是不能将杀的。她先把对方的国王关在边上，再请自己的国王来帮忙。</translation>
    </message>
    <message>
        <source>Shut him in</source>
        <translation>把他关住</translation>
    </message>
    <message>
        <source>Leave him two squares to walk on, or it will be stalemate.</source>
        <translation>给他留两格来回走，不然就逼和了。</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>用一个车将杀</translation>
    </message>
    <message>
        <source>Rook and king push the other king to the edge together. When the kings face each other, the rook gives check.</source>
        <translation>车和国王一起，把对方的国王赶到边上。两个国王面对面时，车就去将军。</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>车等呀等，等到两个国王面对面。这下就将杀啦！</translation>
    </message>
    <message>
        <source>The rook gives check, and its king guards the way out.</source>
        <translation>车来将军，自己的国王守住出路。</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>有名的将杀</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. Learn how they look, and you will spot them in your own games.</source>
        <translation>有些将杀会常常出现。记住它们的样子，你下棋时就能认出来啦。</translation>
    </message>
    <message>
        <source>Smothered</source>
        <translation>闷杀</translation>
    </message>
    <message>
        <source>His friends stand all around him, and the knight jumps in.</source>
        <translation>伙伴们把他围得严严实实，马就跳了过来。</translation>
    </message>
    <message>
        <source>Queen and helper</source>
        <translation>王后和帮手</translation>
    </message>
    <message>
        <source>The queen stands right next to the king, and a friend guards her.</source>
        <translation>王后紧挨着对方的国王，还有伙伴保护着她。</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>兵的正方形</translation>
    </message>
    <message>
        <source>Can the king catch a running pawn? Picture a big square from the pawn to the end of the board. If he can step into it, he can!</source>
        <translation>国王追得上往前跑的兵吗？从兵到底线，想象一个大正方形。国王能走进去，就追得上！</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>正好赶上</translation>
    </message>
    <message>
        <source>The king can step into the pawn&apos;s square.</source>
        <translation>国王能走进兵的正方形。</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>太远啦</translation>
    </message>
    <message>
        <source>One step further away, and the pawn becomes a queen.</source>
        <translation>再远一格，兵就能变成王后了。</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>面对面</translation>
    </message>
    <message>
        <source>Kings may never touch. Stand face to face, with one square between, and the other king must give way. That is called the opposition.</source>
        <translation>两个国王永远不能挨在一起。面对面站好，中间隔一格，对方的国王就得让路。这叫作对王。</translation>
    </message>
    <message>
        <source>Face him</source>
        <translation>和他面对面</translation>
    </message>
    <message>
        <source>Walk past</source>
        <translation>绕过去</translation>
    </message>
    <message>
        <source>When he goes one way, you go the other.</source>
        <translation>他往这边走，你就往那边走。</translation>
    </message>
    <message>
        <source>What you need</source>
        <translation>要准备什么</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has the white team, and the other has the black team.</source>
        <translation>两位棋手、一个棋盘和 32 个棋子。一个人用白棋，另一个人用黑棋。</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>一个棋盘</translation>
    </message>
    <message>
        <source>It has 64 squares, light and dark, in eight rows of eight.</source>
        <translation>棋盘有 64 格，有浅有深，一共八排，每排八格。</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>两支队伍</translation>
    </message>
    <message>
        <source>Each has a king, a queen, two rooks, two bishops, two knights and eight pawns.</source>
        <translation>每队有一个国王、一个王后、两个车、两个象、两个马和八个兵。</translation>
    </message>
    <message>
        <source>Anywhere in two</source>
        <translation>两步到处走</translation>
    </message>
    <message>
        <source>On an empty board, a rook reaches any square in two moves at most.</source>
        <translation>在空棋盘上，车最多走两步，就能到任何一格。</translation>
    </message>
    <message>
        <source>No spare queen?</source>
        <translation>没有多的王后？</translation>
    </message>
    <message>
        <source>On a wooden board at home, use a rook turned upside down. In a tournament, ask for a real queen.</source>
        <translation>在家用实体棋盘时，可以把车倒过来代替。比赛时，要请裁判拿一个真正的王后。</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>怎样开局</translation>
    </message>
    <message>
        <source>Wake up the whole team! Take the middle, bring out each knight and bishop once, and let the queen wait.</source>
        <translation>把全队都叫醒吧！占住中心，让每个马和象都出来走一步，王后先等一等。</translation>
    </message>
    <message>
        <source>Take the middle</source>
        <translation>占住中心</translation>
    </message>
    <message>
        <source>From these four squares, your pieces can reach the most.</source>
        <translation>站在这四格上，你的棋子能去的地方最多。</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>全体出动</translation>
    </message>
    <message>
        <source>Knights and bishops come out before the queen.</source>
        <translation>马和象先出动，王后晚一点。</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>攻击和保护</translation>
    </message>
    <message>
        <source>Before you capture, count your attackers and their guards. If you have more, you get the last capture.</source>
        <translation>吃子以前，数一数你有几个棋子在攻击，对方有几个在保护。你的多，最后吃子的就是你。</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>二对一</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>二对二</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>捉双</translation>
    </message>
    <message>
        <source>A fork is one piece attacking two at once. Only one of them can run away, so you capture the other.</source>
        <translation>一个棋子同时攻击两个棋子，叫作捉双。它们只能跑掉一个，你就能吃掉另一个。</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>一次捉两个</translation>
    </message>
    <message>
        <source>The knight attacks king and rook together. The king must move, and the rook is lost.</source>
        <translation>马同时攻击国王和车。国王只好走开，车就保不住了。</translation>
    </message>
    <message>
        <source>Anyone can fork</source>
        <translation>谁都会捉双</translation>
    </message>
    <message>
        <source>Even a little pawn can attack two big pieces.</source>
        <translation>小小的兵也能同时攻击两个大棋子。</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>牵制</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>替国王挡着的棋子，就是被牵制了。它不能让开，所以很容易捉到。</translation>
    </message>
    <message>
        <source>Stuck in place</source>
        <translation>动不了啦</translation>
    </message>
    <message>
        <source>The bishop pins the rook to its king. The rook cannot run away.</source>
        <translation>象把车牵制在国王前面。车跑不掉了。</translation>
    </message>
    <message>
        <source>Attack it again</source>
        <translation>再攻击它</translation>
    </message>
    <message>
        <source>The knight is pinned, so a pawn walks up to win it.</source>
        <translation>马被牵制了，兵就走上前去捉它。</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>串击</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece that has another behind it. When the big one steps aside, you capture the other.</source>
        <translation>串击就是攻击一个大棋子，它身后还藏着一个。大棋子一让开，你就吃掉后面那个。</translation>
    </message>
    <message>
        <source>Big one in front</source>
        <translation>大的在前面</translation>
    </message>
    <message>
        <source>The king is in check, and his queen stands behind him.</source>
        <translation>国王被将军了，他的王后就站在他身后。</translation>
    </message>
    <message>
        <source>The king has stepped aside, and the way is clear.</source>
        <translation>国王让开了，路就通了。</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>闪击</translation>
    </message>
    <message>
        <source>One piece steps out of the way, and the piece behind it attacks. Surprise! That can be two attacks in one move.</source>
        <translation>一个棋子让开路，它后面的棋子就发起攻击。没想到吧！走一步，就可能同时攻击两处。</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>藏起来</translation>
    </message>
    <message>
        <source>Surprise!</source>
        <translation>没想到吧！</translation>
    </message>
    <message>
        <source>The bishop gives check and uncovers the rook. The king must answer, and the queen is lost.</source>
        <translation>象去将军，露出了后面的车。国王只好先救自己，王后就保不住了。</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>消除保护</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>你想吃的棋子有卫士保护吗？先吃掉卫士，就没有谁保护它啦。</translation>
    </message>
    <message>
        <source>Find the guard</source>
        <translation>找出卫士</translation>
    </message>
    <message>
        <source>The rook attacks the bishop, but the knight guards it.</source>
        <translation>车在攻击象，可是马保护着象。</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>调转棋盘</translation>
    </message>
    <message>
        <source>A fair game for a stronger and a weaker player. The weaker one has up to four tokens, and each swaps the teams.</source>
        <translation>让一强一弱也能公平地下棋。弱的一方最多有四枚代币，每用一枚就换一次队。</translation>
    </message>
    <message>
        <source>Far behind?</source>
        <translation>落后很多？</translation>
    </message>
    <message>
        <source>On your turn, you may spend a token in place of a move.</source>
        <translation>轮到你时，可以不走棋，改用一枚代币。</translation>
    </message>
    <message>
        <source>Round it goes!</source>
        <translation>转起来啦！</translation>
    </message>
    <message>
        <source>Now you have the other team, and your friend moves next. Whoever holds the winning team at the end has won.</source>
        <translation>现在你换到了另一队，接下来朋友走。最后谁在获胜的那一队，谁就赢。</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>棋子卡</translation>
    </message>
    <message>
        <source>The stronger player holds five cards, three or one, and moves a piece that a card shows. For a game of luck, both hold cards.</source>
        <translation>强的一方拿五张、三张或一张卡，只走卡上画着的棋子。想比比运气，就两人都拿卡。</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>出一张卡</translation>
    </message>
    <message>
        <source>With a knight&apos;s card, move either knight, and then draw a new card. Castling takes a king&apos;s card.</source>
        <translation>有马的卡，走哪个马都行，走完再抽一张新卡。王车易位要用国王的卡。</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>重新抽卡</translation>
    </message>
    <message>
        <source>If a card&apos;s piece is gone or cannot move, you get another card for it.</source>
        <translation>如果卡上的棋子没了，或者走不动，就给你换一张卡。</translation>
    </message>
    <message>
        <source>In danger</source>
        <translation>有危险时</translation>
    </message>
    <message>
        <source>When your king is attacked, you need no card. Any piece may help him.</source>
        <translation>国王受到攻击时，不需要卡。哪个棋子都可以帮他。</translation>
    </message>
    <message>
        <source>The lone king cannot capture the queen, because her king guards her.</source>
        <translation>孤零零的国王吃不了王后，因为她有自己的国王保护。</translation>
    </message>
    <message>
        <source>It is his turn. The king is not attacked, but every square around him is.</source>
        <translation>轮到他走了。国王没有受到攻击，可周围每个格子都受到了攻击。</translation>
    </message>
    <message>
        <source>The king has a pawn too, but it is blocked. So this is stalemate as well.</source>
        <translation>国王还有一个兵，可是被挡住了。所以这也是逼和。</translation>
    </message>
    <message>
        <source>Now it is his turn, and he cannot come forward.</source>
        <translation>现在轮到他走，可他没法往前。</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has Team Honey, and the other has Team Plum.</source>
        <translation>两个人，一张棋盘，32 个棋子。一个人用蜂蜜队，另一个人用紫梅队。</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner. Team Honey moves first, then you take turns.</source>
        <translation>每个人右手边的角上都是浅色格。蜂蜜队先走，然后轮流走。</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. The light queen takes the light square.</source>
        <translation>车放在角上，接着是马，然后是象。浅色王后站浅色格。</translation>
    </message>
    <message>
        <source>Their pawn takes two steps, and lands beside yours.</source>
        <translation>对方的兵走了两格，停在你的兵旁边。</translation>
    </message>
    <message>
        <source>On the very next move, your pawn goes to the square that was skipped.</source>
        <translation>紧接着的一步，你的兵走到它跳过的那一格。</translation>
    </message>
    <message>
        <source>Their pawn is captured. Only pawns can do this.</source>
        <translation>对方的兵被吃掉了。只有兵能这样吃。</translation>
    </message>
    <message>
        <source>You capture, they capture back, and you capture last.</source>
        <translation>你吃，对方吃回来，最后还是你吃。</translation>
    </message>
    <message>
        <source>Here they would capture last. Bring another attacker first.</source>
        <translation>这里会是对方最后吃。先再调一个棋子来攻击。</translation>
    </message>
    <message>
        <source>The bishop stands between the rook and their queen.</source>
        <translation>象站在车和对方的王后中间。</translation>
    </message>
    <message>
        <source>The knight guards the bishop. Trade off the knight, and then the bishop is free.</source>
        <translation>马保护着象。先把马换掉，象就没有保护了。</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>记录对局</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square. Castling is written with two or three circles.</source>
        <translation>先写棋子的字母，再写它走到的格子。兵只要写格子就行。王车易位用两个或三个圆圈来写。</translation>
    </message>
    <message>
        <source>Which piece?</source>
        <translation>哪个棋子？</translation>
    </message>
    <message>
        <source>Both knights can reach this square. So add the letter of the file that yours comes from.</source>
        <translation>两个马都能跳到这一格。所以要加上出发那条竖线的字母。</translation>
    </message>
    <message>
        <source>Little signs</source>
        <translation>小记号</translation>
    </message>
    <message>
        <source>A small cross means a capture. A plus sign at the end means check, and a hash sign means checkmate.</source>
        <translation>小叉表示吃子。末尾的加号表示将军，井号表示将杀。</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>完成开局</translation>
    </message>
    <message>
        <source>The opening is over when your knights and bishops are out, your king is safe, and your rooks see each other.</source>
        <translation>马和象都出动了，国王安全了，两个车互相看得见了，开局就完成了。</translation>
    </message>
    <message>
        <source>The queen steps up</source>
        <translation>王后往前走</translation>
    </message>
    <message>
        <source>One small step is enough. Now nothing stands between the rooks.</source>
        <translation>一小步就够了。现在两个车之间没有棋子挡着啦。</translation>
    </message>
    <message>
        <source>Rooks to the middle</source>
        <translation>车到中间来</translation>
    </message>
    <message>
        <source>The middle files often open first. Have a rook waiting there.</source>
        <translation>中间的竖线常常最先打开。让一个车在那里等着吧。</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>订个计划</translation>
    </message>
    <message>
        <source>Nothing to capture? Find your laziest piece, choose a better square, and work out the route. In an ending, use your king too.</source>
        <translation>没有子可吃？找出你最懒的棋子，挑一个更好的格子，再想好路线。到了残局，国王也要出力。</translation>
    </message>
    <message>
        <source>A home for the knight</source>
        <translation>马的家</translation>
    </message>
    <message>
        <source>Your pawn guards this square, and no enemy pawn can ever attack it.</source>
        <translation>你的兵保护着这一格，对方的兵永远攻击不到它。</translation>
    </message>
    <message>
        <source>A road for the rook</source>
        <translation>车的大路</translation>
    </message>
    <message>
        <source>An open file has no pawns on it. Follow it to the row where their pawns started.</source>
        <translation>没有兵的竖线叫开放线。沿着它，走到对方的兵出发的那一排。</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>通路兵</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or capture it on its way. Push yours, and block theirs!</source>
        <translation>一路上不会被对方的兵挡住或吃掉的兵，叫通路兵。自己的往前冲，对方的要挡住！</translation>
    </message>
    <message>
        <source>A clear road</source>
        <translation>一路畅通</translation>
    </message>
    <message>
        <source>No enemy pawn stands ahead of it, on its own file or the next ones.</source>
        <translation>它这条竖线和旁边的竖线上，前面都没有对方的兵。</translation>
    </message>
    <message>
        <source>Rooks go behind</source>
        <translation>车站在后面</translation>
    </message>
    <message>
        <source>From behind, the rook guards the pawn at every step.</source>
        <translation>车在后面，兵每走一步都有保护。</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>关键格</translation>
    </message>
    <message>
        <source>With one pawn against a lone king, your king goes first. From a key square, he can lead the pawn all the way.</source>
        <translation>用一个兵对付孤零零的国王时，你的国王要走在前面。站上关键格，他就能把兵一路送到底。</translation>
    </message>
    <message>
        <source>Two rows ahead</source>
        <translation>往前两排</translation>
    </message>
    <message>
        <source>A pawn in your own half has three key squares. A pawn on an edge file is different, and often only draws.</source>
        <translation>在自己半场的兵有三个关键格。边上的兵不一样，常常只能下成和棋。</translation>
    </message>
    <message>
        <source>Keep him out</source>
        <translation>不让他进来</translation>
    </message>
    <message>
        <source>When you defend, face the other king. Then he cannot step onto a key square.</source>
        <translation>防守时，要和对方的国王面对面。这样他就走不上关键格。</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>和棋脱险</translation>
    </message>
    <message>
        <source>Losing? Do not give up yet! A draw is better than a loss, and three tricks can get you one.</source>
        <translation>快输了？先别放弃！和棋总比输棋好，有三招能帮你求和。</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>长将</translation>
    </message>
    <message>
        <source>The queen checks from one square, then from the other, and the king can never hide.</source>
        <translation>王后在这一格将军，再到那一格将军，国王永远躲不开。</translation>
    </message>
    <message>
        <source>The stalemate trick</source>
        <translation>逼和妙招</translation>
    </message>
    <message>
        <source>Your king has no move. Make them capture your last piece, and it is stalemate.</source>
        <translation>你的国王没法走了。让对方不得不吃掉你最后一个棋子，就是逼和。</translation>
    </message>
    <message>
        <source>Take the last pawn</source>
        <translation>吃掉最后的兵</translation>
    </message>
    <message>
        <source>Capture the pawn, not the knight. A king and one knight cannot give checkmate.</source>
        <translation>吃兵，别吃马。只有国王和一个马，是没法将杀的。</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>发现威胁</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? Look at your king first, and then at your other pieces.</source>
        <translation>对方每走一步，都问一问：它在威胁什么？先看你的国王，再看别的棋子。</translation>
    </message>
    <message>
        <source>The piece that moved</source>
        <translation>刚走的棋子</translation>
    </message>
    <message>
        <source>What does it attack now? This pawn is after the bishop.</source>
        <translation>它现在在攻击谁？这个兵盯上了象。</translation>
    </message>
    <message>
        <source>The piece behind it</source>
        <translation>它后面的棋子</translation>
    </message>
    <message>
        <source>A move can open a line, too. The knight has jumped, and the bishop attacks the rook.</source>
        <translation>一步棋还能让开一条路。马跳走了，象就攻击到了车。</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>保护自己</translation>
    </message>
    <message>
        <source>Their tricks are the same as yours. See one coming a move early, and you have time to spoil it.</source>
        <translation>对方的招数和你的一样。早一步看出来，就来得及破解。</translation>
    </message>
    <message>
        <source>Stop the fork</source>
        <translation>防住捉双</translation>
    </message>
    <message>
        <source>The knight wants to fork king and rook. The king steps up and guards the square.</source>
        <translation>马想对国王和车捉双。国王上前一步，守住了那一格。</translation>
    </message>
    <message>
        <source>Leave the pin</source>
        <translation>摆脱牵制</translation>
    </message>
    <message>
        <source>Move your king off the line before a pawn attacks the pinned knight.</source>
        <translation>趁兵还没来攻击被牵制的马，让国王离开这条线。</translation>
    </message>
    <message>
        <source>Guard the square, block the way, or make room for your king, as this pawn does.</source>
        <translation>守住那一格，挡住那条路，或者像这个兵一样，给国王留个出口。</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>困住棋子</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Check every way out, and then attack it with something small.</source>
        <translation>没有安全格子可去的棋子，就是被困住了。查看每一条出路，再用小棋子去攻击它。</translation>
    </message>
    <message>
        <source>A knight on the edge</source>
        <translation>边上的马</translation>
    </message>
    <message>
        <source>The bishop guards every square that the knight can reach. A pawn does the rest.</source>
        <translation>马能跳到的格子，全被象守住了。剩下的就交给兵吧。</translation>
    </message>
    <message>
        <source>A greedy bishop</source>
        <translation>贪吃的象</translation>
    </message>
    <message>
        <source>It took a pawn in the corner, and the door has shut. Here comes the king!</source>
        <translation>它吃了角落里的兵，门就关上了。国王来啦！</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>引开卫士</translation>
    </message>
    <message>
        <source>A guard cannot be in two places at once. Make it capture something else, and then take what it was guarding.</source>
        <translation>卫士不能同时待在两个地方。逼它去吃别的棋子，再吃掉它原来保护的那个。</translation>
    </message>
    <message>
        <source>Offer the bait</source>
        <translation>送上诱饵</translation>
    </message>
    <message>
        <source>Their rook guards their queen. After this check, it has to capture.</source>
        <translation>对方的车保护着王后。这一将军，它就只好吃子。</translation>
    </message>
    <message>
        <source>Collect the prize</source>
        <translation>收下奖品</translation>
    </message>
    <message>
        <source>The guard has left its post. You gave a rook, and you get a queen.</source>
        <translation>卫士离开了岗位。你送出一个车，换来一个王后。</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>双将</translation>
    </message>
    <message>
        <source>One piece gives check, and uncovers a second check. No block or capture stops both, so the king must move.</source>
        <translation>一个棋子将军，还让后面的棋子也将军。挡也好，吃也好，都只能对付一个，所以国王只能走开。</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>做好准备</translation>
    </message>
    <message>
        <source>The knight stands between the rook and their king, and can jump away with check.</source>
        <translation>马站在车和对方的国王之间，它跳开时还能将军。</translation>
    </message>
    <message>
        <source>Two checks at once</source>
        <translation>两个一起将军</translation>
    </message>
    <message>
        <source>Capturing the knight would not stop the rook. The king cannot move, so it is checkmate.</source>
        <translation>就算吃掉马，也拦不住车。国王又没法走，所以是将杀。</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>过渡着</translation>
    </message>
    <message>
        <source>You do not have to take back at once. Look for a check first: they must answer it, and your capture can wait.</source>
        <translation>不一定要马上吃回来。先找找有没有将军：对方必须应将，你可以等会儿再吃。</translation>
    </message>
    <message>
        <source>Not so fast</source>
        <translation>别着急</translation>
    </message>
    <message>
        <source>They have just captured your queen. First, your knight wins a bishop with check.</source>
        <translation>对方刚吃了你的王后。你的马先带着将军吃一个象。</translation>
    </message>
    <message>
        <source>Now take back</source>
        <translation>现在吃回来</translation>
    </message>
    <message>
        <source>Their king had to move, so their queen is still there.</source>
        <translation>对方只能先走国王，所以他们的王后还在那儿。</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>弃子</translation>
    </message>
    <message>
        <source>A sacrifice gives a piece away to get something better. Work it out to the end before you play it!</source>
        <translation>弃子就是送掉一个棋子，换来更好的东西。走之前，一定要算到底！</translation>
    </message>
    <message>
        <source>The gift</source>
        <translation>礼物</translation>
    </message>
    <message>
        <source>The queen gives check, and their rook has to capture her.</source>
        <translation>王后将军，对方的车只好吃掉她。</translation>
    </message>
    <message>
        <source>The reward</source>
        <translation>回报</translation>
    </message>
    <message>
        <source>Your rook takes back, and it is checkmate. That is worth more than any queen.</source>
        <translation>你的车吃回来，就是将杀。这比哪个王后都值。</translation>
    </message>
</context>
<context>
    <name>RulePrintouts</name>
    <message>
        <source>Chess on one page</source>
        <translation>一页看懂国际象棋</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <extracomment>A page on which the moves of a game of chess are written down.</extracomment>
        <translation>对局记录纸</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白方</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑方</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>SetupRemarks</name>
    <message>
        <source>Where is the king?</source>
        <translation>国王去哪儿了？</translation>
    </message>
    <message>
        <source>This game needs a white king on the board.</source>
        <translation>玩这种棋，棋盘上要有白王。</translation>
    </message>
    <message>
        <source>This game needs a black king on the board.</source>
        <translation>玩这种棋，棋盘上要有黑王。</translation>
    </message>
    <message>
        <source>So many kings!</source>
        <translation>好多国王呀！</translation>
    </message>
    <message>
        <source>There can be only one white king.</source>
        <translation>白王只能有一个。</translation>
    </message>
    <message>
        <source>There can be only one black king.</source>
        <translation>黑王只能有一个。</translation>
    </message>
    <message>
        <source>The kings stay at home</source>
        <translation>国王留在家里</translation>
    </message>
    <message>
        <source>This game has no kings, so the white king must come off.</source>
        <translation>这种棋不用国王，要把白王拿走。</translation>
    </message>
    <message>
        <source>This game has no kings, so the black king must come off.</source>
        <translation>这种棋不用国王，要把黑王拿走。</translation>
    </message>
    <message>
        <source>What a crowd!</source>
        <translation>好挤呀！</translation>
    </message>
    <message>
        <source>There can be no more than sixteen white pieces.</source>
        <translation>白棋最多只能有十六个。</translation>
    </message>
    <message>
        <source>There can be no more than sixteen black pieces.</source>
        <translation>黑棋最多只能有十六个。</translation>
    </message>
    <message>
        <source>So many pawns!</source>
        <translation>好多兵呀！</translation>
    </message>
    <message>
        <source>There can be no more than eight white pawns.</source>
        <translation>白兵最多只能有八个。</translation>
    </message>
    <message>
        <source>There can be no more than eight black pawns.</source>
        <translation>黑兵最多只能有八个。</translation>
    </message>
    <message>
        <source>A pawn is lost!</source>
        <translation>有个兵迷路啦！</translation>
    </message>
    <message>
        <source>A white pawn cannot start on the first or the last row.</source>
        <translation>白兵不能摆在第一排或最后一排。</translation>
    </message>
    <message>
        <source>A black pawn cannot start on the first or the last row.</source>
        <translation>黑兵不能摆在第一排或最后一排。</translation>
    </message>
    <message>
        <source>That king needs a turn!</source>
        <translation>要让那位国王先走！</translation>
    </message>
    <message>
        <source>The white king is in check, so White has to move first.</source>
        <translation>白王被将军了，所以要让白方先走。</translation>
    </message>
    <message>
        <source>The black king is in check, so Black has to move first.</source>
        <translation>黑王被将军了，所以要让黑方先走。</translation>
    </message>
    <message>
        <source>Who wants to play?</source>
        <translation>谁想来玩？</translation>
    </message>
    <message>
        <source>There are no pieces on the board yet.</source>
        <translation>棋盘上还没有棋子呢。</translation>
    </message>
    <message>
        <source>This game is over already</source>
        <translation>这盘棋已经结束啦</translation>
    </message>
    <message>
        <source>That is checkmate. Give the king a way out.</source>
        <translation>这是将杀。给国王留条出路吧。</translation>
    </message>
    <message>
        <source>That is stalemate: the side to move has no move. Give the king some room.</source>
        <translation>这是逼和：该走的一方没棋可走。给国王留点地方吧。</translation>
    </message>
    <message>
        <source>Nobody could give checkmate with these pieces. Add a queen, a rook or a pawn.</source>
        <translation>只靠这些棋子，谁也没法将杀。加一个王后、车或者兵吧。</translation>
    </message>
    <message>
        <source>A pawn is on the far row, and that wins. Move it back a little.</source>
        <translation>有个兵已经在对面底线上，这就算赢了。把它往回挪一挪吧。</translation>
    </message>
    <message>
        <source>One side has no pieces. Give both sides some.</source>
        <translation>有一方没有棋子。给两边都摆上一些吧。</translation>
    </message>
    <message>
        <source>The side that starts has no move. Add a piece, or make some room.</source>
        <translation>先走的一方没棋可走。加一个棋子，或者腾出点地方吧。</translation>
    </message>
    <message>
        <source>Team %1 needs a king on the board.</source>
        <translation>棋盘上要有%1队的国王。</translation>
    </message>
    <message>
        <source>Team %1 can have only one king.</source>
        <translation>%1队只能有一个国王。</translation>
    </message>
    <message>
        <source>This game has no kings, so the %1 King must come off.</source>
        <translation>这个游戏没有国王，要把%1国王拿走。</translation>
    </message>
    <message>
        <source>Team %1 can have no more than sixteen pieces.</source>
        <translation>%1队最多只能有十六个棋子。</translation>
    </message>
    <message>
        <source>Team %1 can have no more than eight pawns.</source>
        <translation>%1队最多只能有八个兵。</translation>
    </message>
    <message>
        <source>A pawn of Team %1 cannot start on the first or the last row.</source>
        <translation>%1队的兵不能摆在第一排或最后一排。</translation>
    </message>
    <message>
        <source>The %1 King is in check, so his team has to move first.</source>
        <translation>%1国王正被将军，所以他的队要先走。</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Share this game</source>
        <translation>分享这盘棋</translation>
    </message>
    <message>
        <source>Other chess programs can read PGN and FEN.</source>
        <translation>其他国际象棋软件也能读取 PGN 和 FEN。</translation>
    </message>
    <message>
        <source>Export game (PGN)</source>
        <translation>导出对局 (PGN)</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Copy game (PGN)</source>
        <translation>复制对局 (PGN)</translation>
    </message>
    <message>
        <source>The game is copied, ready to paste.</source>
        <translation>对局已复制，可以粘贴了。</translation>
    </message>
    <message>
        <source>Copy position (FEN)</source>
        <translation>复制局面 (FEN)</translation>
    </message>
    <message>
        <source>The position is copied, ready to paste.</source>
        <translation>局面已复制，可以粘贴了。</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>Gathering your games…</source>
        <translation>正在整理对局…</translation>
    </message>
    <message>
        <source>Saved!</source>
        <translation>已保存！</translation>
    </message>
    <message>
        <source>You can find it at %1.</source>
        <translation>保存位置：%1。</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>无法保存</translation>
    </message>
    <message>
        <source>Rookling cannot write to %1. The disk may be full or locked. Try another folder.</source>
        <translation>Rookling 无法写入 %1。磁盘可能已满或被锁定。请换一个文件夹试试。</translation>
    </message>
    <message>
        <source>Export as PGN</source>
        <translation>导出为 PGN</translation>
    </message>
    <message>
        <source>Chess games (*.pgn)</source>
        <translation>国际象棋对局 (*.pgn)</translation>
    </message>
    <message>
        <source>You can save a picture of the board. The rest is for grown-ups.</source>
        <translation>你可以把棋盘存成一张图片。其他的要请大人来。</translation>
    </message>
    <message>
        <source>The games are too many for one file, so they are in these:</source>
        <translation>对局太多，一个文件放不下，已分别存入以下文件：</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>castling on the long side</source>
        <translation>长易位</translation>
    </message>
    <message>
        <source>castling on the short side</source>
        <translation>短易位</translation>
    </message>
    <message>
        <source>%1 takes on %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece, and %2 a square.</extracomment>
        <translation>%1吃 %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece or a square, and %2 a square.</extracomment>
        <translation>%1到 %2</translation>
    </message>
    <message>
        <source>check</source>
        <translation>将军</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>将杀</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>兵</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>马</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>象</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>车</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>王后</translation>
    </message>
    <message>
        <source>king</source>
        <translation>国王</translation>
    </message>
</context>
<context>
    <name>StickerRemarks</name>
    <message>
        <source>A new sticker for %1!</source>
        <translation>%1得到一张新贴纸！</translation>
    </message>
    <message>
        <source>New stickers for %1!</source>
        <translation>%1得到了几张新贴纸！</translation>
    </message>
    <message>
        <source>You earned this sticker!</source>
        <translation>你赢得了这张贴纸！</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <extracomment>Such as &quot;You have 7 of 25.&quot;</extracomment>
        <translation>一共要 %2，你已经有 %1 啦。</translation>
    </message>
    <message>
        <source>Ask a grown-up to switch this move on first.</source>
        <translation>先请大人打开这种走法吧。</translation>
    </message>
    <message>
        <source>A game that you set up does not count.</source>
        <translation>自己摆出来的对局不算。</translation>
    </message>
    <message>
        <source>Chasing a lone king or setting up your own chess game does not count.</source>
        <translation>追孤零零的国王，或者自己摆的棋局，都不算。</translation>
    </message>
    <message>
        <source>They are in your castle.</source>
        <translation>它们都在你的城堡里。</translation>
    </message>
    <message>
        <source>This sticker comes with a hat for your picture.</source>
        <translation>这张贴纸还送一顶帽子，给你的头像戴。</translation>
    </message>
    <message>
        <source>This sticker comes with a new board to play on.</source>
        <translation>这张贴纸还送一个新棋盘，给你下棋用。</translation>
    </message>
</context>
<context>
    <name>StudyRemarks</name>
    <message>
        <source>A better move: %1.</source>
        <translation>走 %1 会更好。</translation>
    </message>
    <message>
        <source>The best move for %1: %2.</source>
        <extracomment>A player&apos;s name, and a move such as Nf3.</extracomment>
        <translation>%1最好的一步是 %2。</translation>
    </message>
    <message>
        <source>The game is about even.</source>
        <translation>双方差不多势均力敌。</translation>
    </message>
    <message>
        <source>%1 is ahead.</source>
        <translation>%1领先。</translation>
    </message>
    <message>
        <source>The move was: %1.</source>
        <extracomment>%1 is a move such as Nf3.</extracomment>
        <translation>走的是：%1。</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: write what your language calls itself, such as &quot;Deutsch&quot;.</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Draw an arrow for your first move, or write it on the line.</source>
        <translation>用箭头画出你的第一步，或者写在横线上。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>White moves</source>
        <translation>白方先走</translation>
    </message>
    <message>
        <source>Black moves</source>
        <translation>黑方先走</translation>
    </message>
    <message>
        <source>The answers are on the next page.</source>
        <translation>答案在下一页。</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>The arrow shows the first move. In a longer answer the two sides take turns, a line each.</source>
        <translation>箭头表示第一步。答案不止一步时，双方轮流走，每步写一行。</translation>
    </message>
    <message>
        <source>Also right:</source>
        <translation>这样也对：</translation>
    </message>
    <message>
        <source>There are more.</source>
        <translation>还有别的答案。</translation>
    </message>
    <message>
        <source>The answers are on the last pages.</source>
        <translation>答案在最后几页。</translation>
    </message>
    <message>
        <source>There is no single answer. Play it out on a board.</source>
        <translation>答案不止一种。在棋盘上把它下完吧。</translation>
    </message>
</context>
<context>
    <name>rookling::AnswerSheet</name>
    <message>
        <source>What did %1 answer?</source>
        <translation>%1回了哪一步？</translation>
    </message>
    <message>
        <source>Play this answer</source>
        <translation>走这一步</translation>
    </message>
    <message>
        <source>A move, such as e5 or g8-f6</source>
        <translation>着法，例如 e5 或 g8-f6</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>对方的回复</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Open the answer</source>
        <translation>打开回信</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.txt)</source>
        <translation>国际象棋文件 (*.pgn *.txt)</translation>
    </message>
    <message>
        <source>They give up</source>
        <translation>对方认输</translation>
    </message>
    <message>
        <source>Both want a draw</source>
        <translation>双方同意和棋</translation>
    </message>
    <message>
        <source>Move the piece on this board, type the move, or paste the whole message.</source>
        <translation>在此棋盘上走棋、输入着法，或者粘贴整条消息。</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>文件不存在、被锁定，或者是一个文件夹。</translation>
    </message>
</context>
<context>
    <name>rookling::ApplicationMenu</name>
    <message>
        <source>About Rookling</source>
        <translation>关于 Rookling</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>家长</translation>
    </message>
    <message>
        <source>This is Rookling %1, which is free software under the MIT licence. It is built with Qt %2.</source>
        <translation>这是 Rookling %1，一款采用 MIT 许可证的自由软件，使用 Qt %2 构建。</translation>
    </message>
    <message>
        <source>It works offline, with no account, advertising or tracking.</source>
        <translation>离线可用，无需账号，没有广告，也不跟踪用户。</translation>
    </message>
</context>
<context>
    <name>rookling::BackupSection</name>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>One file holds all players, stars, games and settings. Keep it somewhere safe, or take it to another computer.</source>
        <translation>所有棋手、星星、对局和设置都存入一个文件。请妥善保管，也可以带到另一台电脑上使用。</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>保存备份</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>A backup takes the place of everything here. Rookling checks it and asks you first, and keeps what it replaces.</source>
        <translation>备份会替换这里的全部内容。Rookling 会先检查备份并请您确认，被替换的内容也会保留。</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>选择备份</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>撤销上次恢复</translation>
    </message>
    <message>
        <source>Where everything is saved</source>
        <translation>所有数据的保存位置</translation>
    </message>
    <message>
        <source>Rookling backups (*%1)</source>
        <translation>Rookling 备份 (*%1)</translation>
    </message>
    <message>
        <source>No backup was saved</source>
        <translation>备份未保存</translation>
    </message>
    <message>
        <source>Files that could not be copied: %1</source>
        <translation>无法复制的文件：%1</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>备份已保存</translation>
    </message>
    <message>
        <source>Saving the backup…</source>
        <translation>正在保存备份…</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>正在检查备份…</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>要恢复此备份吗？</translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>此备份创建于 %1。</translation>
    </message>
    <message>
        <source>It takes the place of the players, stars, games and settings here. A copy of those is kept.</source>
        <translation>它会替换这里的棋手、星星、对局和设置。原有内容会保留一份副本。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不恢复</translation>
    </message>
    <message>
        <source>Yes, restore</source>
        <translation>确定恢复</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>正在恢复备份…</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>未做任何更改</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>棋手：%1</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>对局：%1</translation>
    </message>
    <message>
        <source>This file cannot be opened. It may be locked, or its disk may be gone.</source>
        <translation>无法打开此文件。文件可能被锁定，或所在磁盘已移除。</translation>
    </message>
    <message>
        <source>A backup cannot be larger than %1 MiB.</source>
        <translation>备份不能大于 %1 MiB。</translation>
    </message>
    <message>
        <source>This file is not a Rookling backup.</source>
        <translation>此文件不是 Rookling 备份。</translation>
    </message>
    <message>
        <source>This backup comes from a newer Rookling. Update Rookling to restore it.</source>
        <translation>此备份来自较新版本的 Rookling。请更新 Rookling 后再恢复。</translation>
    </message>
    <message>
        <source>The end of this backup is missing. Try copying it again.</source>
        <translation>此备份的末尾缺失。请重新复制一次。</translation>
    </message>
    <message>
        <source>This backup has been damaged or changed since it was made.</source>
        <translation>此备份在创建后已损坏或被修改。</translation>
    </message>
    <message>
        <source>This backup holds a file that does not belong in Rookling&apos;s folder.</source>
        <translation>此备份含有不属于 Rookling 文件夹的文件。</translation>
    </message>
    <message>
        <source>Rookling cannot write here. The disk may be full or locked.</source>
        <translation>Rookling 无法写入此位置。磁盘可能已满或被锁定。</translation>
    </message>
    <message>
        <source>It was stopped before the end.</source>
        <translation>操作在完成前已停止。</translation>
    </message>
    <message>
        <source>Sets of homework: %1</source>
        <translation>作业题组：%1</translation>
    </message>
    <message>
        <source>Go back to how it was before the last restore?</source>
        <translation>回到上次恢复之前的状态吗？</translation>
    </message>
    <message>
        <source>It has no code for grown-ups, so yours will be switched off.</source>
        <translation>它没有家长密码，所以现在的密码会被关闭。</translation>
    </message>
    <message>
        <source>It has its own code for grown-ups. You will need that code to come back to this page.</source>
        <translation>它有自己的家长密码。再回到此页时需要输入那个密码。</translation>
    </message>
</context>
<context>
    <name>rookling::Basket</name>
    <message>
        <source>Your basket</source>
        <translation>你的篮子</translation>
    </message>
    <message>
        <source>Things in it: %L1</source>
        <translation>里面有 %L1 样东西</translation>
    </message>
</context>
<context>
    <name>rookling::BeforeGamePage</name>
    <message>
        <source>Before the game</source>
        <translation>对局之前</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Tap the green button to play.</source>
        <translation>点一下绿色按钮就开始。</translation>
    </message>
</context>
<context>
    <name>rookling::BinSection</name>
    <message>
        <source>Bin</source>
        <translation>回收站</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>回收站是空的。</translation>
    </message>
    <message>
        <source>Bring everything back</source>
        <translation>全部找回</translation>
    </message>
    <message>
        <source>Empty the bin</source>
        <translation>清空回收站</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>找回来</translation>
    </message>
    <message>
        <source>It went into the bin on %1.</source>
        <translation>于 %1 放入回收站。</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <translation>显示更早的</translation>
    </message>
    <message>
        <source>There is no room for this player</source>
        <translation>没有空位给这位棋手了</translation>
    </message>
    <message>
        <source>A family can have eight players. Remove another one first.</source>
        <translation>一个家庭最多有八位棋手。请先移除一位。</translation>
    </message>
    <message>
        <source>Empty the bin?</source>
        <translation>要清空回收站吗？</translation>
    </message>
    <message>
        <source>Everything in it will be gone for good.</source>
        <translation>里面的所有内容都将永久删除。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂时不要</translation>
    </message>
    <message>
        <source>Yes, empty it</source>
        <translation>确定清空</translation>
    </message>
    <message>
        <source>Deleted games, homework and removed players stay here until you empty the bin.</source>
        <translation>删除的对局、作业和移除的棋手会留在这里，直到清空回收站。</translation>
    </message>
    <message>
        <source>So does a game as it was before Oops took back its ending or many moves.</source>
        <translation>用“悔棋”撤回结局或很多步棋时，悔棋前的对局也会留在这里。</translation>
    </message>
</context>
<context>
    <name>rookling::BoardView</name>
    <message>
        <source>Chessboard</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. Enter picks a piece up and puts it down.</source>
        <translation>用方向键选格子，按回车键拿起或放下棋子。</translation>
    </message>
    <message>
        <source>Tap this square.</source>
        <translation>点一下这一格。</translation>
    </message>
    <message>
        <source>Drag the piece along, like this.</source>
        <translation>像这样，拖着棋子走。</translation>
    </message>
    <message>
        <source>Or tap the piece, and then tap where it goes.</source>
        <translation>也可以先点棋子，再点它要去的地方。</translation>
    </message>
    <message>
        <source>The piece is put back.</source>
        <translation>棋子放回去了。</translation>
    </message>
</context>
<context>
    <name>rookling::BrokenGameSheet</name>
    <message>
        <source>Something is wrong with White&apos;s move %1</source>
        <translation>白方第 %1 回合的着法有问题</translation>
    </message>
    <message>
        <source>Something is wrong with Black&apos;s move %1</source>
        <translation>黑方第 %1 回合的着法有问题</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>棋盘上有：%1。</translation>
    </message>
    <message>
        <source>Open the game up to here</source>
        <translation>打开此前的部分</translation>
    </message>
    <message>
        <source>We can open the game up to here.</source>
        <translation>可以打开对局中此前的部分。</translation>
    </message>
    <message>
        <source>The game was already over.</source>
        <translation>对局此前已经结束。</translation>
    </message>
    <message>
        <source>No piece on the board fits that move.</source>
        <translation>棋盘上没有与该着法相符的棋子。</translation>
    </message>
</context>
<context>
    <name>rookling::CardList</name>
    <message>
        <source>Tap a game to see it.</source>
        <translation>点一盘棋，看一看。</translation>
    </message>
</context>
<context>
    <name>rookling::CardQuestion</name>
    <message>
        <source>Yes</source>
        <translation>好</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不行</translation>
    </message>
    <message>
        <source>No, keep playing</source>
        <translation>不，接着下</translation>
    </message>
</context>
<context>
    <name>rookling::CastleButton</name>
    <message>
        <source>My castle</source>
        <translation>我的城堡</translation>
    </message>
    <message>
        <source>%1 of %2 stickers.</source>
        <extracomment>Such as &quot;7 of 48 stickers.&quot;</extracomment>
        <translation>已有 %1 张贴纸，共 %2 张。</translation>
    </message>
</context>
<context>
    <name>rookling::CastlePage</name>
    <message>
        <source>My castle</source>
        <translation>我的城堡</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>This is your castle! Tap your friends, and put up your stickers.</source>
        <translation>这是你的城堡！点一点伙伴们，再把贴纸贴上去吧。</translation>
    </message>
    <message>
        <source>Earlier stickers</source>
        <translation>前面的贴纸</translation>
    </message>
    <message>
        <source>More stickers</source>
        <translation>更多贴纸</translation>
    </message>
    <message>
        <source>A parcel</source>
        <translation>包裹</translation>
    </message>
    <message>
        <source>A parcel has come! Tap it, and solve one task to open it.</source>
        <translation>来了一个包裹！点一下，做对一道题就能打开。</translation>
    </message>
    <message>
        <source>Look what was in it!</source>
        <translation>快看里面装着什么！</translation>
    </message>
    <message>
        <source>The stickers print in colour. Each empty place says how to earn its sticker.</source>
        <translation>贴纸会以彩色打印。每个空位都写着怎样得到那张贴纸。</translation>
    </message>
    <message>
        <source>Your parcel is ready. Tap it!</source>
        <translation>你的包裹可以拆啦。点一下它！</translation>
    </message>
</context>
<context>
    <name>rookling::CastleView</name>
    <message>
        <source>The arrow keys move it.</source>
        <translation>用方向键移动它。</translation>
    </message>
</context>
<context>
    <name>rookling::CelebrationPage</name>
    <message>
        <source>Keep the picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Your very first checkmate, %1!</source>
        <translation>%1，这是你的第一次将杀！</translation>
    </message>
    <message>
        <source>Your first win at %2, %1!</source>
        <translation>%1，你第一次赢了“%2”！</translation>
    </message>
    <message>
        <source>Look at the king!</source>
        <translation>快看国王！</translation>
    </message>
    <message>
        <source>He is attacked, and the fence shows that he has no way out.</source>
        <translation>他受到了攻击，看栅栏就知道，他无路可逃了。</translation>
    </message>
    <message>
        <source>“Oh, my slippers! I give up!”</source>
        <translation>“哎哟，我的拖鞋呀！我认输！”</translation>
    </message>
    <message>
        <source>The king waves his flag. That is checkmate!</source>
        <translation>国王挥起了小旗。这就是将杀！</translation>
    </message>
    <message>
        <source>Here is your crown. Go and fetch a grown-up, and show them!</source>
        <translation>这是你的王冠。快去找大人来看看吧！</translation>
    </message>
    <message>
        <source>Everybody has come to cheer for you.</source>
        <translation>大家都来为你欢呼啦。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>rookling::ChaptersPage</name>
    <message>
        <source>Stars so far: %L1</source>
        <translation>已得星星：%L1</translation>
    </message>
    <message>
        <source>You finished them all! Where shall we go next?</source>
        <translation>你全都完成啦！接下来我们去哪里呢？</translation>
    </message>
</context>
<context>
    <name>rookling::ChildSection</name>
    <message>
        <source>Single switches</source>
        <extracomment>A button that unfolds all of a child&apos;s switches for help, rules and the home screen.</extracomment>
        <translation>单项开关</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>名字和头像</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Name, if you like</source>
        <translation>名字（可不填）</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>头像</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>On the home screen</source>
        <translation>首页显示</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>选择头像</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>要移除%1吗？</translation>
    </message>
    <message>
        <source>This player&apos;s settings, stickers and stars go to the bin, from where you can bring them back. Saved games stay.</source>
        <translation>这位棋手的设置、贴纸和星星会移到回收站，可以从那里恢复。已保存的对局会保留。</translation>
    </message>
    <message>
        <source>Keep this player</source>
        <translation>保留这位棋手</translation>
    </message>
    <message>
        <source>Yes, remove</source>
        <translation>确定移除</translation>
    </message>
    <message>
        <source>A beginner gets more tiles as the journey goes on. One always stays.</source>
        <translation>随着旅程推进，初学的孩子会看到更多图块。至少会保留一个。</translation>
    </message>
</context>
<context>
    <name>rookling::ChooserPage</name>
    <message>
        <source>Games in this file</source>
        <translation>此文件中的对局</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>选择对局</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>全部保存</translation>
    </message>
    <message>
        <source>Add all of these games to My games.</source>
        <translation>把这些对局全部添加到“我的对局”。</translation>
    </message>
    <message>
        <source>Games in this text: %1</source>
        <translation>此文本中的对局：%1</translation>
    </message>
    <message>
        <source>Games in %1: %2</source>
        <translation>%1 中的对局：%2</translation>
    </message>
    <message>
        <source>Cannot be read: %L1</source>
        <translation>无法读取：%L1</translation>
    </message>
    <message>
        <source>Go to the next game that cannot be read.</source>
        <translation>跳到下一个无法读取的对局。</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>无法读取此对局</translation>
    </message>
    <message>
        <source>Here are some new games. Tap one to watch it.</source>
        <translation>这里有几盘新的棋。点一盘来看看吧。</translation>
    </message>
    <message>
        <source>Keeping the games…</source>
        <translation>正在保存对局…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>rookling::ClockSheet</name>
    <message>
        <source>How much time?</source>
        <translation>要多少时间？</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses.</source>
        <translation>谁的时间用完，谁就输。</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>各用各的</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player&apos;s name, and a time on the clock.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Tap a clock for each of you, and then the tick.</source>
        <translation>给每个人点一个棋钟，再点对钩。</translation>
    </message>
</context>
<context>
    <name>rookling::Coach</name>
    <message>
        <source>Your pawn made it!</source>
        <translation>你的兵走到啦！</translation>
    </message>
    <message>
        <source>On the far side it becomes a new piece. Pick the one that you want.</source>
        <translation>到了对面底线，它就能变成新棋子。选一个你想要的吧。</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>再想想</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>就这么走</translation>
    </message>
    <message>
        <source>The clocks are resting.</source>
        <translation>棋钟在休息。</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <translation>准备好了就继续吧。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>要求和棋</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再下一盘</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>回头看看</translation>
    </message>
    <message numerus="yes">
        <source>A king could have been captured %n time(s) before.</source>
        <translation>
            <numerusform>前面有 %n 次吃掉国王的机会。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>给我看看</translation>
    </message>
    <message>
        <source>You are ready to play %1!</source>
        <translation>你可以去挑战%1啦！</translation>
    </message>
    <message>
        <source>How about a game with %1?</source>
        <translation>和%1下一盘怎么样？</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>看完了</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>We are looking back.</source>
        <translation>我们在回看走过的棋。</translation>
    </message>
    <message>
        <source>The game stays just as it is.</source>
        <translation>这盘棋不会变。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>算了</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>用一枚代币</translation>
    </message>
</context>
<context>
    <name>rookling::CoachCard</name>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
</context>
<context>
    <name>rookling::CodeSheet</name>
    <message>
        <source>Too many wrong codes were entered. Please wait a minute.</source>
        <translation>密码输错的次数太多。请等一分钟。</translation>
    </message>
    <message>
        <source>Enter your code.</source>
        <translation>请输入密码。</translation>
    </message>
</context>
<context>
    <name>rookling::DemonstrationPage</name>
    <message>
        <source>Again</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Watch the moves again.</source>
        <translation>再看一遍怎么走。</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>仔细看！</translation>
    </message>
</context>
<context>
    <name>rookling::DiagramView</name>
    <message>
        <source>Diagram: %1</source>
        <translation>棋图：%1</translation>
    </message>
    <message>
        <source>An empty board.</source>
        <translation>空棋盘。</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>棋盘上有：%1。</translation>
    </message>
</context>
<context>
    <name>rookling::EditorPage</name>
    <message>
        <source>Set up a position</source>
        <translation>摆一个局面</translation>
    </message>
    <message>
        <source>Delete takes a piece off.</source>
        <translation>按 Delete 键拿走棋子。</translation>
    </message>
    <message>
        <source>Change who moves first.</source>
        <translation>换另一方先走。</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>王车易位</translation>
    </message>
    <message>
        <source>Choose the rules.</source>
        <translation>选择规则。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>拿走</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>摆好</translation>
    </message>
    <message>
        <source>Put all pieces where they start.</source>
        <translation>把所有棋子摆到一开始的位置。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and what now stands on it, as in &quot;e2, white pawn&quot;.</extracomment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1，空格</translation>
    </message>
    <message>
        <source>Set up your own game!</source>
        <translation>自己摆一盘棋吧！</translation>
    </message>
    <message>
        <source>Drag pieces onto the board, or off it. Then press Play.</source>
        <translation>把棋子拖上棋盘，或者拖出去。然后按“开始”。</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>出题</translation>
    </message>
    <message>
        <source>A grown-up can give this position to a child as a puzzle.</source>
        <translation>大人可以把这个局面当作棋题，布置给孩子。</translation>
    </message>
    <message>
        <source>%1 starts</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>%1先走</translation>
    </message>
</context>
<context>
    <name>rookling::EndgameCoach</name>
    <message>
        <source>Show me how</source>
        <translation>教教我</translation>
    </message>
    <message>
        <source>By myself</source>
        <translation>我自己来</translation>
    </message>
    <message>
        <source>You are far ahead!</source>
        <translation>你领先好多啦！</translation>
    </message>
    <message>
        <source>Shall I show you how to catch the king?</source>
        <translation>要我教你怎么捉住国王吗？</translation>
    </message>
    <message>
        <source>This one is very hard now.</source>
        <translation>这盘棋现在很难下了。</translation>
    </message>
    <message>
        <source>You can swap sides and play the big team, start again, or keep playing.</source>
        <translation>你可以换到厉害的那一队，也可以重新开始，或者接着下。</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>换一队</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接着下</translation>
    </message>
</context>
<context>
    <name>rookling::ExercisePage</name>
    <message>
        <source>Again</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Start this one from the beginning.</source>
        <translation>从头再做这道题。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show where to look, and then what to do.</source>
        <translation>先提示看哪里，再提示怎么做。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>这道题留到以后再做。</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>想不出来，就点一下小灯泡。</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>简单点</translation>
    </message>
    <message>
        <source>Give me easier puzzles.</source>
        <translation>给我简单一点的棋题。</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>难一点</translation>
    </message>
    <message>
        <source>Give me harder puzzles.</source>
        <translation>给我难一点的棋题。</translation>
    </message>
</context>
<context>
    <name>rookling::FileOpener</name>
    <message>
        <source>Rookling opens one file at a time, and has taken the first.</source>
        <translation>Rookling 一次只能打开一个文件，已选取第一个。</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>没有可粘贴的内容</translation>
    </message>
    <message>
        <source>Copy a game (PGN) or a position (FEN) first.</source>
        <translation>请先复制一个对局 (PGN) 或局面 (FEN)。</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>正在读取对局…</translation>
    </message>
    <message>
        <source>This text cannot be opened</source>
        <translation>无法打开此文本</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>无法打开 %1</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>文件不存在、被锁定，或者是一个文件夹。</translation>
    </message>
    <message>
        <source>Open a chess file</source>
        <translation>打开国际象棋文件</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Puzzles that cannot be read, and were left out: %L1.</source>
        <translation>有 %L1 道棋题无法读取，已略去。</translation>
    </message>
    <message>
        <source>Making the puzzles…</source>
        <translation>正在生成棋题…</translation>
    </message>
    <message>
        <source>This file is too large for one set. Puzzles taken: %L1. Left out: %L2, beginning with number %L3 in the file.</source>
        <translation>这个文件太大，一套棋题放不下。已收录 %L1 道，略去 %L2 道（从文件中的第 %L3 题起）。</translation>
    </message>
    <message>
        <source>A puzzle that is in the file more than once was taken only once. Repeats left out: %L1.</source>
        <translation>文件中重复出现的棋题只收录了一次。已略去 %L1 道重复的棋题。</translation>
    </message>
    <message>
        <source>This homework is here already</source>
        <translation>这份作业已经有了</translation>
    </message>
    <message>
        <source>It is called “%1”. This copy has the same puzzles, with other words.</source>
        <translation>它叫“%1”。这份副本的棋题相同，只是文字不同。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Only a grown-up replaces homework. The old set goes to the bin.</source>
        <translation>只有家长才能替换作业。旧的那套会放入回收站。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.fen *.epd *.csv *.txt)</source>
        <translation>国际象棋文件 (*.pgn *.fen *.epd *.csv *.txt)</translation>
    </message>
    <message>
        <source>No puzzles were found</source>
        <translation>没有找到棋题</translation>
    </message>
    <message>
        <source>This table has no puzzle like that.</source>
        <translation>这个表格里没有这样的棋题。</translation>
    </message>
</context>
<context>
    <name>rookling::FirstTryPage</name>
    <message>
        <source>I am new to chess</source>
        <translation>我是第一次学</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>还不会</translation>
    </message>
    <message>
        <source>If you do not know how, tap the little pawn.</source>
        <translation>要是不会，就点一下小兵。</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>你很努力啦！</translation>
    </message>
    <message>
        <source>We will learn that together.</source>
        <translation>这个我们以后一起学。</translation>
    </message>
</context>
<context>
    <name>rookling::GamesPage</name>
    <message>
        <source>Saved games</source>
        <translation>已保存的对局</translation>
    </message>
    <message>
        <source>The arrow keys choose a game. Enter shows what you can do with it.</source>
        <translation>用方向键选对局，按回车键查看可以做什么。</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>我的对局</translation>
    </message>
    <message>
        <source>Choose whose games to show.</source>
        <translation>选择要看谁的对局。</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>收藏夹</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Put pieces on the board, and play from there.</source>
        <translation>把棋子摆上棋盘，从这个局面开始下。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a PGN or FEN file.</source>
        <translation>打开 PGN 或 FEN 文件。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open a game or a position that you have copied.</source>
        <translation>打开已复制的对局或局面。</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>全部导出</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>找回来</translation>
    </message>
    <message>
        <source>A game was deleted.</source>
        <translation>删除了一盘棋。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Whose games shall we show?</source>
        <translation>要看谁的对局呢？</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Or type any name, and press Enter</source>
        <translation>或者输入名字，再按回车键</translation>
    </message>
    <message>
        <source>The game is deleted. You can still bring it back.</source>
        <translation>这盘棋已删除。你还可以把它找回来。</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>这盘棋找回来了。</translation>
    </message>
    <message>
        <source>No game like that is here yet.</source>
        <translation>这里还没有这样的对局。</translation>
    </message>
    <message>
        <source>Every game that you play will wait for you here.</source>
        <translation>你下的每一盘棋，都会在这里等着你。</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>正在查找你的对局…</translation>
    </message>
    <message>
        <source>These are your games. Tap one to play on, or to watch it again.</source>
        <translation>这些是你的对局。点一盘，可以接着下，也可以再看一遍。</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>回头看看</translation>
    </message>
    <message>
        <source>This is not your game, so you can only look at it.</source>
        <translation>这不是你的对局，所以只能看一看。</translation>
    </message>
    <message>
        <source>Whose?</source>
        <translation>谁的？</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>对局记录纸</translation>
    </message>
    <message>
        <source>Enter a game that you played on a real board.</source>
        <translation>录入你在真棋盘上下过的一盘棋。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
</context>
<context>
    <name>rookling::GateSection</name>
    <message>
        <source>The gate</source>
        <translation>家长验证</translation>
    </message>
    <message>
        <source>Ask for a code</source>
        <translation>使用密码</translation>
    </message>
    <message>
        <source>A child who reads can pass the usual question, but not four digits of your own. The manual says what to do if you forget them.</source>
        <translation>识字的孩子能答出平常的验证题，却猜不到您自己设的四位数字。如果忘了密码，请查阅使用手册。</translation>
    </message>
    <message>
        <source>A code for the gate</source>
        <translation>家长验证密码</translation>
    </message>
    <message>
        <source>Choose four digits.</source>
        <translation>请设置四位数字。</translation>
    </message>
    <message>
        <source>Those were not the same. Choose four digits.</source>
        <translation>两次输入不一致。请设置四位数字。</translation>
    </message>
    <message>
        <source>Enter the same digits once more.</source>
        <translation>请再输入一遍相同的数字。</translation>
    </message>
</context>
<context>
    <name>rookling::GateSheet</name>
    <message>
        <source>For grown-ups</source>
        <translation>家长专区</translation>
    </message>
    <message>
        <source>Ask the question in this language.</source>
        <translation>用这种语言提问。</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A child who cannot read must not know these words, so avoid digits and the simplest numerals.</extracomment>
        <translation>壹</translation>
    </message>
    <message>
        <source>two</source>
        <translation>贰</translation>
    </message>
    <message>
        <source>three</source>
        <translation>叁</translation>
    </message>
    <message>
        <source>four</source>
        <translation>肆</translation>
    </message>
    <message>
        <source>five</source>
        <translation>伍</translation>
    </message>
    <message>
        <source>six</source>
        <translation>陆</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>柒</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>捌</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>玖</translation>
    </message>
    <message>
        <source>Enter these numbers: %1, %2, %3, %4.</source>
        <translation>请输入这些数字：%1、%2、%3、%4。</translation>
    </message>
</context>
<context>
    <name>rookling::GoodbyePage</name>
    <message>
        <source>That is all the chess for today, %1. See you tomorrow!</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>%1，今天的棋就下到这里。明天见！</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>这盘棋已经存好了。</translation>
    </message>
    <message>
        <source>See you tomorrow</source>
        <translation>明天见</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>家长</translation>
    </message>
    <message>
        <source>Bye-bye</source>
        <translation>拜拜</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>延长时间</translation>
    </message>
    <message>
        <source>Tap the waving hand to say bye-bye.</source>
        <translation>点一下挥动的小手，说拜拜。</translation>
    </message>
    <message>
        <source>%1, you still have time. Tap the house.</source>
        <translation>%1，你还有时间呢。点一下小房子。</translation>
    </message>
    <message>
        <source>How much more time today?</source>
        <translation>今天再加多少时间？</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 分钟</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15 分钟</translation>
    </message>
    <message>
        <source>30 minutes</source>
        <translation>30 分钟</translation>
    </message>
</context>
<context>
    <name>rookling::GrownUpsPage</name>
    <message>
        <source>Grown-ups</source>
        <translation>家长</translation>
    </message>
    <message>
        <source>Changes are saved at once.</source>
        <translation>更改会立即保存。</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>孩子</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>Data</source>
        <extracomment>The tab with the backup and the bin.</extracomment>
        <translation>数据</translation>
    </message>
    <message>
        <source>All children</source>
        <translation>所有孩子</translation>
    </message>
</context>
<context>
    <name>rookling::Guide</name>
    <message>
        <source>Tap here: %1</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>点这里：%1</translation>
    </message>
</context>
<context>
    <name>rookling::HandsSheet</name>
    <message>
        <source>Which hand, %1?</source>
        <translation>%1，猜哪只手？</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>左手</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>右手</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Each hand hides a pawn of one team. Tap a hand to find your team.</source>
        <translation>每只手里藏着一个队的兵。点一只手，看看你在哪一队。</translation>
    </message>
</context>
<context>
    <name>rookling::HelpSheet</name>
    <message>
        <source>This game keeps other rules, because of its moves so far or the other player.</source>
        <translation>由于已走的棋步或另一位棋手的设置，这盘棋仍沿用其他规则。</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到对局</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>给%1的帮助</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>请找大人来帮忙。</translation>
    </message>
</context>
<context>
    <name>rookling::HomePage</name>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Choose who is playing.</source>
        <translation>选择谁来玩。</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>家长</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩呀？</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>棋盘和棋子</translation>
    </message>
    <message>
        <source>Hello, %1!</source>
        <translation>%1，你好！</translation>
    </message>
    <message>
        <source>Shall we play?</source>
        <translation>我们来玩吧？</translation>
    </message>
    <message>
        <source>Your game is waiting.</source>
        <translation>你的那盘棋还等着你呢。</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>新朋友</translation>
    </message>
    <message>
        <source>Next stop: %1</source>
        <translation>下一站：%1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Tap here to go on with your journey.</source>
        <translation>点这里，继续你的旅程。</translation>
    </message>
    <message>
        <source>Your game with %1</source>
        <translation>你和%1的对局</translation>
    </message>
    <message>
        <source>Welcome back, %1!</source>
        <translation>%1，欢迎回来！</translation>
    </message>
    <message>
        <source>Something is waiting in your castle!</source>
        <translation>你的城堡里有东西在等着你！</translation>
    </message>
    <message>
        <source>I am glad to see you again.</source>
        <translation>又见到你啦，我真高兴。</translation>
    </message>
    <message>
        <source>We have got as far as “%1”.</source>
        <translation>我们已经走到“%1”啦。</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkPage</name>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>已解出：%L1 道，共 %L2 道</translation>
    </message>
    <message>
        <source>Here is your homework. Tap a school bag to open it.</source>
        <translation>这是你的作业。点一个书包，打开看看吧。</translation>
    </message>
    <message>
        <source>These puzzles are for you. Tap a board to try one.</source>
        <translation>这些棋题是给你的。点一个棋盘，试试看吧。</translation>
    </message>
    <message>
        <source>Try this one again. Stars: %L1 of 3</source>
        <translation>再试试这道题。星星：%L1 颗，共 3 颗</translation>
    </message>
    <message>
        <source>Solved. Stars: %L1 of 3</source>
        <translation>已解出。星星：%L1 颗，共 3 颗</translation>
    </message>
    <message>
        <source>Not solved yet.</source>
        <translation>还没解出。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>棋题</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>家长</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkSection</name>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>A teacher&apos;s file of puzzles becomes a set under Puzzles. You can also set up a position, and press Puzzle to give it to a child.</source>
        <translation>老师给的棋题文件会成为“棋题”中的一个题组。你也可以摆一个局面，再按“出题”布置给孩子。</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>摆一个局面</translation>
    </message>
    <message>
        <source>%5 has solved %L1 of %L2. Mistakes: %L3. Hints: %L4.</source>
        <extracomment>The last is a child&apos;s name.</extracomment>
        <translation>%5已解出 %L1 道，共 %L2 道。出错 %L3 次，提示 %L4 次。</translation>
    </message>
    <message>
        <source>No child has this set.</source>
        <translation>此题组没有布置给任何孩子。</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习纸</translation>
    </message>
    <message>
        <source>Give, replay or export</source>
        <translation>布置、回放或导出</translation>
    </message>
</context>
<context>
    <name>rookling::InvitePage</name>
    <message>
        <source>That try did not match. Here are three new pictures.</source>
        <translation>这次没对上。换三张新的图吧。</translation>
    </message>
    <message>
        <source>Show your friend these three pictures.</source>
        <translation>把这三张图给你的朋友看。</translation>
    </message>
    <message>
        <source>Three tries did not match, so I have closed the table.</source>
        <translation>试了三次都没对上，我把棋桌收起来了。</translation>
    </message>
    <message>
        <source>Picture code: %1</source>
        <translation>图片暗号：%1</translation>
    </message>
    <message>
        <source>For grown-ups: if the table does not show on the other computer, type this address there: %1</source>
        <translation>给家长：如果另一台电脑上看不到这张棋桌，请在那台电脑上输入此地址：%1</translation>
    </message>
    <message>
        <source>Your friend taps Join, then your table, and then these pictures.</source>
        <translation>请朋友先点“加入”，再点你的棋桌，然后点这几张图。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂时不要</translation>
    </message>
    <message>
        <source>Yes, play</source>
        <translation>好，下棋</translation>
    </message>
    <message>
        <source>%1 would like to play with you!</source>
        <translation>%1想和你下棋！</translation>
    </message>
    <message>
        <source>If that is your friend, tap the tick.</source>
        <translation>如果这是你的朋友，就点一下对钩。</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>再次邀请</translation>
    </message>
</context>
<context>
    <name>rookling::JoinPage</name>
    <message>
        <source>Table of %1</source>
        <translation>%1的棋桌</translation>
    </message>
    <message>
        <source>Tap your friend&apos;s table.</source>
        <translation>点一下朋友的棋桌。</translation>
    </message>
    <message>
        <source>I am looking for your friend&apos;s table.</source>
        <translation>我正在找你朋友的棋桌。</translation>
    </message>
    <message>
        <source>Your friend taps the waving hand, to invite you.</source>
        <translation>请朋友点一下挥动的小手来邀请你。</translation>
    </message>
    <message>
        <source>I cannot find a table yet.</source>
        <translation>我还没找到棋桌。</translation>
    </message>
    <message>
        <source>Has your friend invited you? If so, please fetch a grown-up.</source>
        <translation>朋友邀请你了吗？要是已经邀请了，请找大人来帮忙。</translation>
    </message>
    <message>
        <source>Type an address</source>
        <translation>输入地址</translation>
    </message>
    <message>
        <source>The other computer&apos;s address</source>
        <translation>另一台电脑的地址</translation>
    </message>
    <message>
        <source>It stands under the three pictures on the computer that invites.</source>
        <translation>地址在邀请方电脑上那三张图的下方。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>An address is four numbers with dots between them, such as 192.168.1.20.</source>
        <translation>地址由四个数组成，中间用点隔开，例如 192.168.1.20。</translation>
    </message>
    <message>
        <source>Your three pictures</source>
        <translation>你的三张图</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Tap the three pictures that your friend has.</source>
        <translation>朋友那里是哪三张图？点一点吧。</translation>
    </message>
    <message>
        <source>Look at your friend&apos;s screen, and tap the same pictures in the same order.</source>
        <translation>看看朋友的屏幕，按一样的顺序，点一样的图。</translation>
    </message>
    <message>
        <source>That&apos;s it! Now %1 has to say yes.</source>
        <translation>对啦！现在就等%1同意了。</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>咚咚咚，敲敲门！</translation>
    </message>
    <message>
        <source>That table does not answer. Let&apos;s look again.</source>
        <translation>那张棋桌没有回应。我们再找找吧。</translation>
    </message>
</context>
<context>
    <name>rookling::JourneyPage</name>
    <message>
        <source>My journey</source>
        <translation>我的旅程</translation>
    </message>
    <message>
        <source>This is your path. Tap the golden circle to go on.</source>
        <translation>这是你要走的路。点一下金色的圆圈，继续往前走。</translation>
    </message>
    <message>
        <source>Let&apos;s go</source>
        <translation>出发吧</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>已解出：%L1 道，共 %L2 道</translation>
    </message>
    <message>
        <source>You have won this stop&apos;s star!</source>
        <translation>你赢得了这一站的星星！</translation>
    </message>
</context>
<context>
    <name>rookling::LanguageSection</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Rookling writes and speaks in this language. Your games stay as they are.</source>
        <translation>Rookling 的文字和语音将使用此语言。已有对局不受影响。</translation>
    </message>
    <message>
        <source>The same as this computer</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>A language model made the translations, so some words may sound odd.</source>
        <translation>译文由语言模型生成，个别用词可能不够自然。</translation>
    </message>
</context>
<context>
    <name>rookling::LastMinutesSheet</name>
    <message>
        <source>It is nearly time to stop</source>
        <translation>快到休息时间啦</translation>
    </message>
    <message>
        <source>I am getting sleepy, %1. We can play a few more minutes, and then we stop for today.</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>%1，我有点儿困了。我们再玩几分钟，今天就到这里吧。</translation>
    </message>
    <message>
        <source>All right</source>
        <translation>好的</translation>
    </message>
</context>
<context>
    <name>rookling::LeadGraph</name>
    <message>
        <source>Who was ahead after each move</source>
        <translation>每一步之后谁领先</translation>
    </message>
</context>
<context>
    <name>rookling::LessonBoardPage</name>
    <message>
        <source>Watch</source>
        <translation>看一看</translation>
    </message>
    <message>
        <source>Watch how it is done again.</source>
        <translation>再看一遍是怎么走的。</translation>
    </message>
</context>
<context>
    <name>rookling::LessonPage</name>
    <message>
        <source>Puzzles</source>
        <translation>棋题</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>This is a tricky place! Shall we go to an easier one?</source>
        <translation>这里有点儿难！我们去个简单些的地方，好吗？</translation>
    </message>
    <message>
        <source>Yes, please</source>
        <translation>好呀</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>留在这里</translation>
    </message>
</context>
<context>
    <name>rookling::LetterBox</name>
    <message>
        <source>Reading the games…</source>
        <translation>正在读取对局…</translation>
    </message>
    <message>
        <source>The game stays as it is</source>
        <translation>对局保持不变</translation>
    </message>
    <message>
        <source>This letter is from another game</source>
        <translation>这封信来自另一盘棋</translation>
    </message>
    <message>
        <source>That game is not on this computer, and cannot be played on from this letter.</source>
        <translation>那盘棋不在这台电脑上，也无法凭这封信接着下。</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post</source>
        <translation>%1邀请你写信下棋</translation>
    </message>
    <message>
        <source>This game is not on this computer yet. Shall %1 play it, against %2?</source>
        <translation>这台电脑上还没有这盘棋。要让%1和%2下这一盘吗？</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不了，谢谢</translation>
    </message>
    <message>
        <source>Play by post</source>
        <translation>写信下棋</translation>
    </message>
    <message>
        <source>To enter a move that came by post, press Answer and put it in there.</source>
        <translation>要输入对方来信中的着法，请点“输入回信”，在那里输入。</translation>
    </message>
</context>
<context>
    <name>rookling::LetterSheet</name>
    <message>
        <source>The text to send</source>
        <translation>要发送的文字</translation>
    </message>
    <message>
        <source>Copy each, and paste it into your messenger. Rookling itself sends nothing.</source>
        <translation>请分别复制，再粘贴到你的聊天软件中。Rookling 本身不会发送任何内容。</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>The picture is copied, ready to paste.</source>
        <translation>图片已复制，可以粘贴了。</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>复制文字</translation>
    </message>
    <message>
        <source>The text is copied, ready to paste.</source>
        <translation>文字已复制，可以粘贴了。</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>rookling::LimitGuard</name>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>请找大人来帮忙。</translation>
    </message>
    <message>
        <source>A grown-up can let %1 in without the secret pictures.</source>
        <translation>家长可以让%1不用秘密图片就进入。</translation>
    </message>
    <message>
        <source>Tap your three secret pictures, %1.</source>
        <translation>%1，点一下你的三张秘密图片。</translation>
    </message>
    <message>
        <source>Those were not your pictures, %1. Try again.</source>
        <translation>%1，这些不是你的图片。再试一次吧。</translation>
    </message>
    <message>
        <source>I forgot</source>
        <translation>我忘了</translation>
    </message>
    <message>
        <source>Is %1 here too?</source>
        <translation>%1也在吗？</translation>
    </message>
    <message>
        <source>This game goes on when you are both here.</source>
        <translation>你们俩都在，才能接着下这盘棋。</translation>
    </message>
    <message>
        <source>Yes, we are both here</source>
        <translation>对，我们都在</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂时不要</translation>
    </message>
    <message>
        <source>%1 has a time limit, so a grown-up changes the player.</source>
        <translation>%1有时间限制，所以要由家长来换棋手。</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up adds new players.</source>
        <translation>有孩子设了时间限制，所以要由家长来添加新棋手。</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up agrees to who sits down.</source>
        <translation>有孩子设了时间限制，所以谁来入座要由家长同意。</translation>
    </message>
</context>
<context>
    <name>rookling::LimitsSection</name>
    <message>
        <source>Limit the play time</source>
        <translation>限制游戏时间</translation>
    </message>
    <message>
        <source>The coach warns first, lets an exercise end or saves the game, and then says goodbye.</source>
        <translation>教练会先提醒，等练习做完或把对局存好，然后道别。</translation>
    </message>
    <message>
        <source>Minutes each day</source>
        <translation>每天分钟数</translation>
    </message>
    <message>
        <source>Minutes played today: %L1.</source>
        <translation>今天已玩 %L1 分钟。</translation>
    </message>
    <message>
        <source>Minutes left: %L1.</source>
        <translation>还剩 %L1 分钟。</translation>
    </message>
    <message>
        <source>With a limit, the gate also asks before this child hands over to a player who has no secret pictures.</source>
        <translation>设了限制后，这个孩子换给没有秘密图片的棋手玩时，也需要家长验证。</translation>
    </message>
    <message>
        <source>Choose three pictures, in order.</source>
        <translation>请按顺序选择三张图片。</translation>
    </message>
    <message>
        <source>Secret pictures</source>
        <translation>秘密图片</translation>
    </message>
    <message>
        <source>With three pictures that nobody else knows, this child takes a turn without the gate.</source>
        <translation>有了三张别人不知道的图片，这个孩子不用家长验证就能换自己来玩。</translation>
    </message>
    <message>
        <source>The pictures are: %1.</source>
        <translation>所选图片：%1。</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>游戏时间</translation>
    </message>
    <message>
        <source>Taking a turn</source>
        <translation>换人来玩</translation>
    </message>
</context>
<context>
    <name>rookling::LineShow</name>
    <message>
        <source>Show me</source>
        <translation>给我看看</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPage</name>
    <message>
        <source>One of you invites, and the other joins.</source>
        <translation>一个人邀请，另一个人加入。</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Open a table for your friend.</source>
        <translation>给朋友摆一张棋桌。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Look for your friend&apos;s table.</source>
        <translation>找一找朋友的棋桌。</translation>
    </message>
    <message>
        <source>Tap the waving hand to invite. If your friend has done that already, tap the magnifying glass.</source>
        <translation>点一下挥动的小手，邀请朋友。要是朋友已经点过了，你就点放大镜。</translation>
    </message>
    <message>
        <source>Tap here to invite your friend.</source>
        <translation>点这里，邀请你的朋友。</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPlay</name>
    <message>
        <source>The game stays just as it is.</source>
        <translation>这盘棋不会变。</translation>
    </message>
    <message>
        <source>%1 is here. Let&apos;s play on!</source>
        <translation>%1来啦。我们接着下吧！</translation>
    </message>
    <message>
        <source>%1 may not have seen the end yet, so I am looking for them.</source>
        <translation>%1可能还没看到结果，我再去找一找。</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>请找大人来帮忙。</translation>
    </message>
    <message>
        <source>Games between two computers are switched off.</source>
        <translation>两台电脑联机下棋的功能已关闭。</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>What would you like to say?</source>
        <translation>你想说什么呢？</translation>
    </message>
    <message>
        <source>Let&apos;s give your friend a moment.</source>
        <translation>我们等一等朋友吧。</translation>
    </message>
    <message>
        <source>Hear my friend</source>
        <translation>听朋友说话</translation>
    </message>
    <message>
        <source>Mute my friend</source>
        <translation>不听朋友说话</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>其他对局</translation>
    </message>
</context>
<context>
    <name>rookling::LinkSection</name>
    <message>
        <source>Playing on two computers</source>
        <translation>两台电脑联机下棋</translation>
    </message>
    <message>
        <source>Allow games between two computers</source>
        <translation>允许两台电脑联机下棋</translation>
    </message>
    <message>
        <source>While this is off, Rookling does not use the network at all.</source>
        <translation>关闭此项时，Rookling 完全不使用网络。</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>短语</translation>
    </message>
    <message>
        <source>The children can send each other a few fixed phrases, such as “Good move!”.</source>
        <translation>孩子们可以互发几句固定短语，例如“好棋！”。</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>其他网络</translation>
    </message>
    <message>
        <source>A computer outside your own network may join too. Only a school with several networks needs this.</source>
        <translation>你所在网络之外的电脑也可以加入。只有使用多个网络的学校才需要此项。</translation>
    </message>
</context>
<context>
    <name>rookling::LittleGamesPage</name>
    <message>
        <source>Little games</source>
        <translation>小游戏</translation>
    </message>
    <message>
        <source>These are little games, with just a few pieces. Tap one to play it.</source>
        <translation>这些是小游戏，只用几个棋子。点一个来玩吧。</translation>
    </message>
</context>
<context>
    <name>rookling::LookSheet</name>
    <message>
        <source>How should it look?</source>
        <translation>想要什么样子的？</translation>
    </message>
    <message>
        <source>Storybook board</source>
        <translation>故事书棋盘</translation>
    </message>
    <message>
        <source>Classic board</source>
        <translation>经典棋盘</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>卡通棋子</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <translation>经典棋子</translation>
    </message>
    <message>
        <source>Tap a board and the pieces that you like. Tap the cross when you are done.</source>
        <translation>点一下你喜欢的棋盘和棋子。选好了，就点小叉叉。</translation>
    </message>
    <message>
        <source>This comes with a sticker.</source>
        <translation>这个要和贴纸一起得到。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Seaside board</source>
        <translation>海边棋盘</translation>
    </message>
    <message>
        <source>Snowy board</source>
        <translation>雪地棋盘</translation>
    </message>
    <message>
        <source>No hat</source>
        <translation>不戴帽子</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>派对帽</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>海盗帽</translation>
    </message>
    <message>
        <source>Wizard hat</source>
        <translation>魔法帽</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Picture table</source>
        <translation>图画棋桌</translation>
    </message>
    <message>
        <source>Plain table</source>
        <translation>纯色棋桌</translation>
    </message>
</context>
<context>
    <name>rookling::MainWindow</name>
    <message>
        <source>Another Rookling is using these files and does not answer, so nothing will be saved here. Close both, and start again.</source>
        <translation>另一个 Rookling 正在使用这些文件且没有响应，因此这里不会保存任何内容。请把两个都关闭，再重新启动。</translation>
    </message>
    <message>
        <source>Everything is restored</source>
        <translation>已全部恢复</translation>
    </message>
    <message>
        <source>What was here before is kept in this folder:</source>
        <translation>原有内容保存在此文件夹中：</translation>
    </message>
    <message>
        <source>Not everything is saved yet</source>
        <translation>还有内容尚未保存</translation>
    </message>
    <message>
        <source>The disk may be full or locked. Make some room, or save a backup to another disk on the grown-ups&apos; page. If you quit now, the latest games and stars are lost.</source>
        <translation>磁盘可能已满或被锁定。请腾出一些空间，或在家长页面把备份保存到其他磁盘。如果现在退出，最近的对局和星星将会丢失。</translation>
    </message>
    <message>
        <source>Stay open</source>
        <translation>暂不退出</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>请找大人来帮忙。</translation>
    </message>
</context>
<context>
    <name>rookling::MoveTable</name>
    <message>
        <source>This move was not played in the game.</source>
        <translation>这一步在对局中没有走过。</translation>
    </message>
    <message>
        <source>It is a mistake.</source>
        <translation>这是一步失误。</translation>
    </message>
</context>
<context>
    <name>rookling::MovesCard</name>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
</context>
<context>
    <name>rookling::NetworkHelp</name>
    <message>
        <source>If no table shows</source>
        <translation>如果找不到棋桌</translation>
    </message>
    <message>
        <source>Both computers must be on the same network. A guest Wi-Fi or a VPN often keeps them apart.</source>
        <translation>两台电脑必须在同一网络中。访客无线网络或 VPN 常会把它们隔开。</translation>
    </message>
    <message>
        <source>On the computer that invites, open Windows Security, then “Firewall &amp; network protection”, then “Allow an app through firewall”. Choose “Change settings”, give an administrator&apos;s password, and tick Rookling for your kind of network. A child&apos;s account cannot allow this.</source>
        <translation>在发出邀请的电脑上打开“Windows 安全中心”，依次选择“防火墙和网络保护”和“允许应用通过防火墙”。选择“更改设置”，输入管理员密码，再为您的网络类型勾选 Rookling。儿童账户无法允许这项操作。</translation>
    </message>
    <message>
        <source>On each Mac, open System Settings, then “Privacy &amp; Security”, then “Local Network”, and switch Rookling on. If the firewall is on, allow Rookling under “Network”, “Firewall”, “Options” too.</source>
        <translation>在每台 Mac 上打开“系统设置”，依次选择“隐私与安全性”和“本地网络”，再打开 Rookling。如果防火墙已开启，还要在“网络”“防火墙”“选项”中允许 Rookling。</translation>
    </message>
    <message>
        <source>If the computer that invites has a firewall, let in the UDP and TCP ports 28764 to 28767.</source>
        <translation>如果发出邀请的电脑有防火墙，请放行 UDP 和 TCP 端口 28764 至 28767。</translation>
    </message>
    <message>
        <source>Help for grown-ups</source>
        <translation>给家长的帮助</translation>
    </message>
</context>
<context>
    <name>rookling::NoticeBar</name>
    <message>
        <source>Rookling cannot save in %1 just now. The disk may be full or locked. You can play on, and saving will go on when it can.</source>
        <translation>Rookling 暂时无法保存到 %1。磁盘可能已满或被锁定。您可以继续下棋，恢复正常后会自动保存。</translation>
    </message>
    <message>
        <source>The file %1 comes from a newer Rookling. It is left untouched until you update.</source>
        <translation>文件 %1 来自较新版本的 Rookling。在您更新之前，它将保持原样。</translation>
    </message>
    <message>
        <source>Some files in %1 come from a newer Rookling. They are left untouched until you update.</source>
        <translation>%1 中的部分文件来自较新版本的 Rookling。在您更新之前，它们将保持原样。</translation>
    </message>
    <message>
        <source>The file %1 cannot be read just now. It is left untouched.</source>
        <translation>暂时无法读取文件 %1。它将保持原样。</translation>
    </message>
    <message>
        <source>Some files in %1 cannot be read just now. They are left untouched.</source>
        <translation>暂时无法读取 %1 中的部分文件。它们将保持原样。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>The file of %1 was damaged or missing, and there was no good copy. This player&apos;s time limit, time played, journey, help and switches are lost. Please check them under Grown-ups.</source>
        <translation>%1的文件已损坏或丢失，也没有完好的副本。这位棋手的时间限制、使用时长、旅程、帮助和各项开关都已丢失。请在“家长”中检查。</translation>
    </message>
    <message>
        <source>A file of %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>%1的一个文件已损坏或丢失，已用最近一份完好的副本恢复。</translation>
    </message>
    <message>
        <source>The file %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>文件 %1 已损坏或丢失，已用最近一份完好的副本恢复。</translation>
    </message>
    <message>
        <source>The stars that %1 won in lessons and puzzles are lost. Their file was damaged, and there was no good copy.</source>
        <translation>%1在课程和棋题中得到的星星已丢失。其文件已损坏，也没有完好的副本。</translation>
    </message>
    <message>
        <source>A saved game is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>一盘已保存的对局丢失了。其文件已损坏，已另行存放：%1</translation>
    </message>
    <message>
        <source>Some saved games are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>部分已保存的对局丢失了。其文件已损坏，已另行存放在 %1。</translation>
    </message>
    <message>
        <source>A set of homework is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>一套作业丢失了。其文件已损坏，已另行存放：%1</translation>
    </message>
    <message>
        <source>Some sets of homework are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>有几套作业丢失了。其文件已损坏，已另行存放在 %1。</translation>
    </message>
    <message>
        <source>Something in the bin is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>回收站中的一项内容丢失了。其文件已损坏，已另行存放：%1</translation>
    </message>
    <message>
        <source>Some things in the bin are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>回收站中的部分内容丢失了。其文件已损坏，已另行存放在 %1。</translation>
    </message>
    <message>
        <source>Another program has made copies of Rookling&apos;s files in %1, such as %2. Rookling leaves them alone, and does not use them.</source>
        <translation>另一个程序在 %1 中生成了 Rookling 文件的副本，例如 %2。Rookling 不会改动或使用它们。</translation>
    </message>
    <message>
        <source>The file of settings was damaged, and there was no good copy. The gate&apos;s code, the language, screen and sound are lost. Please set them again under Grown-ups.</source>
        <translation>设置文件已损坏，也没有完好的副本。家长验证密码以及语言、屏幕和声音设置都已丢失。请在“家长”中重新设置。</translation>
    </message>
</context>
<context>
    <name>rookling::OpponentsPage</name>
    <message>
        <source>Who is playing with you?</source>
        <translation>谁来和你下棋？</translation>
    </message>
    <message>
        <source>Tap the big picture to play with %1, or pick a friend from the row below.</source>
        <translation>点大图就能和%1下棋，也可以从下面一排里选一个伙伴。</translation>
    </message>
    <message>
        <source>Someone beside me</source>
        <translation>我身边的人</translation>
    </message>
    <message>
        <source>If someone is sitting beside you, tap the table.</source>
        <translation>要是有人坐在你身边，就点一下桌子。</translation>
    </message>
    <message>
        <source>Tap here to play with %1.</source>
        <translation>点这里，和%1下棋。</translation>
    </message>
    <message>
        <source>You have won this friend&apos;s badge.</source>
        <translation>你已经赢得了这位伙伴的徽章。</translation>
    </message>
    <message>
        <source>Who is beside you?</source>
        <translation>谁在你身边？</translation>
    </message>
    <message>
        <source>A guest can pick any picture.</source>
        <translation>访客可以随便选一个头像。</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>直接开始</translation>
    </message>
    <message>
        <source>Tap their picture, or tap the green button to just play.</source>
        <translation>点一下这个人的头像，或者点绿色按钮直接开始。</translation>
    </message>
    <message>
        <source>On another computer</source>
        <translation>在另一台电脑上</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>远方的人</translation>
    </message>
    <message>
        <source>Play by post, with a grown-up&apos;s help.</source>
        <translation>请大人帮忙，写信下棋。</translation>
    </message>
    <message>
        <source>If your friend has a computer too, tap the two screens.</source>
        <translation>要是朋友也有电脑，就点一下那两个屏幕。</translation>
    </message>
    <message>
        <source>A grown-up sets up a game by post.</source>
        <translation>写信下棋，要请大人来准备。</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>请找大人来帮忙。</translation>
    </message>
</context>
<context>
    <name>rookling::Page</name>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
</context>
<context>
    <name>rookling::PairingPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>rookling::PenFriendSheet</name>
    <message>
        <source>Who is far away?</source>
        <translation>谁在远方？</translation>
    </message>
    <message>
        <source>After each move, you send a picture and a short text through your own messenger. The other person needs no Rookling.</source>
        <translation>每走一步，你就用自己的聊天软件发送一张图片和一小段文字。对方无需安装 Rookling。</translation>
    </message>
    <message>
        <source>Their name, such as Grandma</source>
        <translation>对方的称呼，例如奶奶</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>对方的称呼</translation>
    </message>
    <message>
        <source>%1 plays White</source>
        <translation>%1执白棋</translation>
    </message>
    <message>
        <source>%1 plays Black</source>
        <translation>%1执黑棋</translation>
    </message>
</context>
<context>
    <name>rookling::PieceTray</name>
    <message>
        <source>Pieces</source>
        <translation>棋子</translation>
    </message>
</context>
<context>
    <name>rookling::PlayMenus</name>
    <message>
        <source>What would you like to do?</source>
        <translation>你想做什么呢？</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>棋盘和棋子</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Sounds on</source>
        <translation>打开音效</translation>
    </message>
    <message>
        <source>Sounds off</source>
        <translation>关闭音效</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Shall we ask %1 for a draw?</source>
        <translation>要问问%1愿不愿意和棋吗？</translation>
    </message>
    <message>
        <source>In a draw, nobody wins and nobody loses.</source>
        <translation>和棋就是谁也没赢，谁也没输。</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>好，和棋</translation>
    </message>
    <message>
        <source>You can play on, start again, end the game, or change how it looks and sounds.</source>
        <translation>你可以接着下、重新开始、结束这盘棋，或者换换样子和声音。</translation>
    </message>
    <message>
        <source>Shall we change seats?</source>
        <translation>要换换座位吗？</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>换一队</translation>
    </message>
    <message>
        <source>Play someone else</source>
        <translation>换个对手</translation>
    </message>
    <message>
        <source>Who wants to take a move back?</source>
        <translation>谁想悔一步棋？</translation>
    </message>
    <message>
        <source>Colours, clock and fair game</source>
        <translation>颜色、棋钟和让棋</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>换座位</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重走</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Shall we turn the board?</source>
        <translation>要调转棋盘吗？</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>用一枚代币</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>先不了</translation>
    </message>
</context>
<context>
    <name>rookling::PlayOrWatchPage</name>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>这道题留到以后再做。</translation>
    </message>
    <message>
        <source>Tap the green button to see the moves.</source>
        <translation>点一下绿色按钮，看看是怎么走的。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>看一看</translation>
    </message>
    <message>
        <source>Play it out with %1!</source>
        <translation>和%1把这盘棋下完吧！</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>把棋下完</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>You watched the whole game.</source>
        <translation>你看完了一整盘棋。</translation>
    </message>
</context>
<context>
    <name>rookling::PlayPage</name>
    <message>
        <source>It is your turn, %1.</source>
        <translation>%1，轮到你啦。</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>想不出来，就点一下小灯泡。</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>我们在等%1。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Celebrate</source>
        <translation>庆祝</translation>
    </message>
</context>
<context>
    <name>rookling::PlayQuestions</name>
    <message>
        <source>Give up</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>%1 gives up</source>
        <translation>%1认输</translation>
    </message>
</context>
<context>
    <name>rookling::PlayTools</name>
    <message>
        <source>Home</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Go to the home screen. The game is kept.</source>
        <translation>回到首页。这盘棋会保留。</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Undo the last move.</source>
        <translation>撤回上一步。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重走</translation>
    </message>
    <message>
        <source>Play the move that was taken back.</source>
        <translation>把撤回的那一步再走一遍。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show a piece to move, and then the move.</source>
        <translation>先提示走哪个棋子，再提示怎么走。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Turn the board around.</source>
        <translation>把棋盘转过来。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>说话</translation>
    </message>
    <message>
        <source>Say something to your friend.</source>
        <translation>对朋友说句话。</translation>
    </message>
    <message>
        <source>Start again, end the game or change the look.</source>
        <translation>重新开始、结束这盘棋，或者换个样子。</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>The short word on the button that spends a token to turn the board.</extracomment>
        <translation>调转</translation>
    </message>
    <message>
        <source>Spend a token, and swap teams.</source>
        <translation>用一枚代币，两人换队。</translation>
    </message>
</context>
<context>
    <name>rookling::PlayerCard</name>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>思考中</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>%1, playing White</source>
        <translation>%1，执白棋</translation>
    </message>
    <message>
        <source>%1, playing Black</source>
        <translation>%1，执黑棋</translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s) won.</source>
        <translation>
            <numerusform>已赢得 %n 顶王冠。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n done so far.</source>
        <translation>
            <numerusform>已完成 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captured, for %n point(s): %1.</source>
        <translation>
            <numerusform>吃掉的棋子共 %n 分：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock shows %1.</source>
        <translation>棋钟显示 %1。</translation>
    </message>
    <message>
        <source>Press to choose who sits here.</source>
        <translation>按一下，选择谁坐在这里。</translation>
    </message>
    <message>
        <source>Tap to change</source>
        <translation>点一下换人</translation>
    </message>
</context>
<context>
    <name>rookling::PlaygroundPage</name>
    <message>
        <source>Your parcel</source>
        <translation>你的包裹</translation>
    </message>
</context>
<context>
    <name>rookling::PostPlay</name>
    <message>
        <source>Answer</source>
        <translation>输入回信</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>寄出</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>再寄一次</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>其他对局</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>请找大人来帮忙。</translation>
    </message>
    <message>
        <source>A grown-up sends each move by post.</source>
        <translation>每一步棋都要请大人寄出去。</translation>
    </message>
    <message>
        <source>A grown-up enters the answer.</source>
        <translation>对方的回信要请大人来输入。</translation>
    </message>
    <message>
        <source>A grown-up undoes a wrong answer.</source>
        <translation>输错的回信要请大人来撤销。</translation>
    </message>
    <message>
        <source>Undo the answer</source>
        <translation>撤销回信</translation>
    </message>
    <message>
        <source>Undo this answer?</source>
        <translation>要撤销这封回信吗？</translation>
    </message>
    <message>
        <source>The move that was played after it comes back too.</source>
        <translation>在它之后走的那一步也会撤回。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂时不要</translation>
    </message>
    <message>
        <source>Yes, undo it</source>
        <translation>确定撤销</translation>
    </message>
</context>
<context>
    <name>rookling::PostTiles</name>
    <message>
        <source>It is your turn in the game with %1. Tap the envelope.</source>
        <translation>和%1的那盘棋轮到你啦。点一下信封。</translation>
    </message>
</context>
<context>
    <name>rookling::PrintButtons</name>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>保存为 PDF</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>没有找到打印机</translation>
    </message>
    <message>
        <source>Add a printer in this computer&apos;s settings, or save a PDF and print it somewhere else.</source>
        <translation>请在这台电脑的设置中添加打印机，或者保存为 PDF 后到别处打印。</translation>
    </message>
    <message>
        <source>It has been sent to print.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>That could not be printed. Check the printer, or save a PDF instead.</source>
        <translation>无法打印。请检查打印机，或改为保存 PDF。</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>%1 could not be written, and nothing was changed. The disk may be full or the folder protected: try another place.</source>
        <translation>无法写入 %1，未做任何更改。磁盘可能已满，或文件夹受保护：请换一个位置试试。</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSection</name>
    <message>
        <source>One-page crib</source>
        <translation>一页速查表</translation>
    </message>
    <message>
        <source>Every rule with its diagrams, two topics to a page.</source>
        <translation>全部规则及棋图，每页两个主题。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Everything here is made to be read in black and white.</source>
        <translation>这里的所有内容都适合黑白打印。</translation>
    </message>
    <message>
        <source>Puzzle worksheet</source>
        <translation>棋题练习纸</translation>
    </message>
    <message>
        <source>Six puzzles, different each time, with the answers on a second page.</source>
        <translation>六道棋题，每次都不同，答案在第二页。</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>奖状</translation>
    </message>
    <message>
        <source>Knows the moves</source>
        <translation>学会走法</translation>
    </message>
    <message>
        <source>First whole game</source>
        <translation>第一盘完整对局</translation>
    </message>
    <message>
        <source>First checkmate</source>
        <translation>第一次将杀</translation>
    </message>
    <message>
        <source>The moves and this player&apos;s rules, to keep beside a wooden board.</source>
        <translation>棋子走法和这位棋手使用的规则，可以放在实体棋盘旁边。</translation>
    </message>
    <message>
        <source>A blank page on which to write down a game at a wooden board.</source>
        <translation>一张空白记录纸，用来记下在实体棋盘上下的对局。</translation>
    </message>
    <message>
        <source>It shows the name given under Children, or else a line to write one on.</source>
        <translation>上面会印出在“孩子”中填写的名字；如果没填，就留一条横线。</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>游乐场</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSheet</name>
    <message>
        <source>What would you like on paper?</source>
        <translation>想打印什么呢？</translation>
    </message>
    <message>
        <source>The whole book</source>
        <translation>整本书</translation>
    </message>
    <message>
        <source>One-page crib</source>
        <translation>一页速查表</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>这一页</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSection</name>
    <message>
        <source>Mastered</source>
        <translation>已掌握</translation>
    </message>
    <message>
        <source>Nothing yet. A topic is mastered once most of it is solved without help.</source>
        <translation>暂时还没有。不靠帮助解出一个主题的大部分题目，就算掌握。</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>仍有困难</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>目前还没有遇到困难。</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 tried took help or extra moves. Mistakes: %L4. Hints: %L5.</source>
        <translation>%1：做过的 %L3 道题中，有 %L2 道用了帮助或多走了几步。失误：%L4 次。提示：%L5 次。</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>下一步建议</translation>
    </message>
    <message>
        <source>Games and time</source>
        <translation>对局和时间</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Journey stops</source>
        <translation>旅程站点</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>棋题</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>贴纸</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>%3: %L1 of %L2 solved.</source>
        <extracomment>The last is the title of a set of homework.</extracomment>
        <translation>%3：已解出 %L1 道，共 %L2 道。</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSheet</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
</context>
<context>
    <name>rookling::PromotionPicker</name>
    <message>
        <source>What will your pawn become?</source>
        <translation>你的兵要变成什么呢？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Tap the piece that you want. The queen is the strongest.</source>
        <translation>点一下你想要的棋子。王后最厉害。</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleMakerPage</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Title, if you like</source>
        <translation>标题（可不填）</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>题目要求</translation>
    </message>
    <message>
        <source>Task, to be read aloud</source>
        <translation>题目要求（会朗读出来）</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>这一步的注释</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>出一道棋题</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Give it</source>
        <translation>布置</translation>
    </message>
    <message>
        <source>Moves in the answer: %L1</source>
        <translation>答案步数：%L1</translation>
    </message>
    <message>
        <source>Press Give it when the answer is complete.</source>
        <translation>答案走完后，请按“布置”。</translation>
    </message>
    <message>
        <source>Play the answer on the board, for both sides. With none, Rookling finds the best move, or lets the child play it out.</source>
        <translation>请在棋盘上替双方走出答案。如果不给答案，Rookling 会找出最好的一步，或者让孩子把棋下完。</translation>
    </message>
    <message>
        <source>Play an answer on the board if you like. With none, the child takes all the pieces, or plays the little game.</source>
        <translation>愿意的话，可以在棋盘上走出答案。如果不给答案，就让孩子吃光所有棋子，或者玩这个小游戏。</translation>
    </message>
    <message>
        <source>Who gets this puzzle?</source>
        <translation>这道棋题布置给谁？</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>It joins the set of this name, or begins a new one.</source>
        <translation>它会加入同名的题组；如果没有，就新建一个。</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>题组名称</translation>
    </message>
    <message>
        <source>Our own puzzles</source>
        <translation>我们自己的棋题</translation>
    </message>
    <message>
        <source>This set is full</source>
        <translation>此题组已满</translation>
    </message>
    <message>
        <source>Give the puzzle again, to a set with another name.</source>
        <translation>请换一个题组名称，重新布置这道棋题。</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleTableSheet</name>
    <message>
        <source>This table has many puzzles</source>
        <translation>这个表格里有很多棋题</translation>
    </message>
    <message>
        <source>Tick the themes that you want, or none for a mix.</source>
        <translation>请勾选想要的主题；都不选则混合出题。</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>一步杀</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>两步杀</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>白吃一子</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>捉双</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>牵制</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>串击</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>闪击</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>Then choose a rating. The set gets up to %L1 puzzles.</source>
        <translation>然后选择等级分。这套棋题最多收录 %L1 道。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>Two ratings.</extracomment>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Rated %1 to %2</source>
        <translation>等级分 %1–%2</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzlesPage</name>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>已解出：%L1 道，共 %L2 道</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>棋题</translation>
    </message>
    <message>
        <source>Here are the puzzles. Tap a picture to try some.</source>
        <translation>棋题都在这里。点一张图，做几道试试吧。</translation>
    </message>
    <message>
        <source>To solve: %L1</source>
        <translation>待解：%L1 道</translation>
    </message>
    <message>
        <source>Picked just for you</source>
        <translation>专门为你挑的</translation>
    </message>
    <message>
        <source>Trickier puzzles</source>
        <translation>进阶棋题</translation>
    </message>
    <message>
        <source>First puzzles</source>
        <translation>入门棋题</translation>
    </message>
</context>
<context>
    <name>rookling::RestPage</name>
    <message>
        <source>Time for a rest</source>
        <translation>该休息啦</translation>
    </message>
    <message>
        <source>Shall we stop for now?</source>
        <translation>我们先玩到这儿，好吗？</translation>
    </message>
    <message>
        <source>Well done, %1!</source>
        <translation>%1，真棒！</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>先到这儿</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>接着玩</translation>
    </message>
    <message numerus="yes">
        <source>You won %n star(s).</source>
        <translation>
            <numerusform>你赢得了 %n 颗星星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %n task(s).</source>
        <translation>
            <numerusform>你做对了 %n 道题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n new sticker(s) for your castle.</source>
        <translation>
            <numerusform>你有 %n 张新贴纸，可以贴到城堡里。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next time, we go on to “%1”.</source>
        <translation>下一次，我们去“%1”。</translation>
    </message>
    <message>
        <source>See you next time!</source>
        <translation>下次见！</translation>
    </message>
    <message>
        <source>Everything will wait for you.</source>
        <translation>这里的一切都会等着你。</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>回首页</translation>
    </message>
</context>
<context>
    <name>rookling::RuleBookPage</name>
    <message>
        <source>Previous</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Pick a picture to see its rule.</source>
        <translation>选一张图，看看它的规则。</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreCard</name>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Moves: %L1. For three stars: %L2.</source>
        <translation>已走 %L1 步。三星目标：%L2 步。</translation>
    </message>
    <message>
        <source>Stars: %L1 of 3</source>
        <translation>星星：%L1 颗，共 3 颗</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreSheetPage</name>
    <message>
        <source>Score sheet</source>
        <translation>对局记录纸</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>擦掉</translation>
    </message>
    <message>
        <source>Take the last move off the sheet.</source>
        <translation>从记录纸上擦掉最后一步。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Move %1 for White</source>
        <translation>第 %1 回合，白方走</translation>
    </message>
    <message>
        <source>Move %1 for Black</source>
        <translation>第 %1 回合，黑方走</translation>
    </message>
    <message>
        <source>Play the moves from your score sheet, for both sides. Then tap Done.</source>
        <translation>照着你的记录纸，把双方的棋都走出来，然后点“完成”。</translation>
    </message>
    <message>
        <source>If the next move is wrong, play the right one.</source>
        <translation>如果下一步记错了，就走出对的那一步。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>这盘棋结束了。</translation>
    </message>
    <message>
        <source>Tap Done, and we will look at it together.</source>
        <translation>点“完成”，我们一起来看看。</translation>
    </message>
    <message>
        <source>Tell me about this game.</source>
        <translation>跟我说说这盘棋吧。</translation>
    </message>
    <message>
        <source>Who did you play?</source>
        <translation>你是和谁下的？</translation>
    </message>
    <message>
        <source>I was White</source>
        <translation>我是白方</translation>
    </message>
    <message>
        <source>I was Black</source>
        <translation>我是黑方</translation>
    </message>
    <message>
        <source>I won</source>
        <translation>我赢了</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>I lost</source>
        <translation>我输了</translation>
    </message>
</context>
<context>
    <name>rookling::Screen</name>
    <message>
        <source>This is the next step.</source>
        <translation>下一步在这里。</translation>
    </message>
</context>
<context>
    <name>rookling::ScreenSection</name>
    <message>
        <source>Screen</source>
        <translation>屏幕</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>Two players can sit side by side, have the board turn after each move, or face each other across a flat screen.</source>
        <translation>两位棋手可以并排坐，可以让棋盘每走一步就翻转，也可以把屏幕平放，面对面坐。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排坐</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>面对面</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Letters and numbers stand around the board.</source>
        <translation>在棋盘周围显示字母和数字。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Pieces glide, and stars fall after a win.</source>
        <translation>棋子会滑动，获胜后会落下星星。</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>大号文字</translation>
    </message>
    <message>
        <source>Words and buttons are a fifth larger.</source>
        <translation>文字和按钮放大五分之一。</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Rookling fills the whole screen.</source>
        <translation>Rookling 占满整个屏幕。</translation>
    </message>
    <message>
        <source>Sound and voice</source>
        <translation>音效和语音</translation>
    </message>
    <message>
        <source>Mute sounds</source>
        <translation>关闭音效</translation>
    </message>
    <message>
        <source>Moves, captures and wins make no sound, but the coach can still read aloud.</source>
        <translation>走棋、吃子和获胜时不发出声音，但教练仍可朗读。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>This sets how loud the sounds and the voice are.</source>
        <translation>调节音效和语音的音量。</translation>
    </message>
    <message>
        <source>Try the voice</source>
        <translation>试听语音</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Let&apos;s play chess.</source>
        <translation>你好！我是小战车。我们来下国际象棋吧。</translation>
    </message>
    <message>
        <source>The sound system has not answered yet.</source>
        <translation>声音系统尚未响应。</translation>
    </message>
    <message>
        <source>Sound is ready.</source>
        <translation>音效已就绪。</translation>
    </message>
    <message>
        <source>There are no sounds, because this copy of Rookling lacks Qt Multimedia.</source>
        <translation>没有音效，因为此版本的 Rookling 缺少 Qt Multimedia。</translation>
    </message>
    <message>
        <source>There are no sounds, because no audio device was found.</source>
        <translation>没有音效，因为未找到音频设备。</translation>
    </message>
    <message>
        <source>The speech system has not answered yet.</source>
        <translation>语音系统尚未响应。</translation>
    </message>
    <message>
        <source>A voice is ready.</source>
        <translation>语音已就绪。</translation>
    </message>
    <message>
        <source>The coach cannot speak, because this copy of Rookling lacks Qt TextToSpeech.</source>
        <translation>教练无法说话，因为此版本的 Rookling 缺少 Qt TextToSpeech。</translation>
    </message>
    <message>
        <source>The coach cannot speak, because no voice for this language was found.</source>
        <translation>教练无法说话，因为未找到此语言的语音。</translation>
    </message>
    <message>
        <source>A voice is installed, but it needs an audio device too.</source>
        <translation>已安装语音，但还需要音频设备。</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>语音</translation>
    </message>
    <message>
        <source>These are the voices that this computer has for this language.</source>
        <translation>这些是此电脑上可用于该语言的语音。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>语速</translation>
    </message>
    <message>
        <source>This sets how fast the coach talks.</source>
        <translation>调节教练说话的快慢。</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>较慢</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>较快</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <translation>屏幕阅读器</translation>
    </message>
    <message>
        <source>This computer says that a screen reader is running, so the coach leaves the speaking to it. Some other programs, such as graphics drivers, give the same sign.</source>
        <translation>这台电脑提示有屏幕阅读器正在运行，所以教练把朗读交给了它。显卡驱动等其他一些程序也会发出同样的信号。</translation>
    </message>
    <message>
        <source>Speak anyway</source>
        <translation>仍然朗读</translation>
    </message>
    <message>
        <source>The coach reads aloud, as if there were no screen reader.</source>
        <translation>教练照常朗读，就像没有屏幕阅读器一样。</translation>
    </message>
    <message>
        <source>Flip each move</source>
        <translation>每步翻转</translation>
    </message>
    <message>
        <source>Rookling&apos;s own voice</source>
        <translation>Rookling 自带语音</translation>
    </message>
</context>
<context>
    <name>rookling::ScrollingLabel</name>
    <message>
        <source>A long text. The arrow keys scroll it.</source>
        <translation>这段文字很长，可以用方向键滚动。</translation>
    </message>
</context>
<context>
    <name>rookling::SecretSheet</name>
    <message>
        <source>Your three pictures</source>
        <translation>你的三张图</translation>
    </message>
</context>
<context>
    <name>rookling::Sheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>rookling::StickerSheet</name>
    <message>
        <source>Wear the hat</source>
        <translation>戴上帽子</translation>
    </message>
    <message>
        <source>Use the board</source>
        <translation>用这个棋盘</translation>
    </message>
</context>
<context>
    <name>rookling::StopButton</name>
    <message>
        <source>%1, the next stop</source>
        <translation>%1，下一站</translation>
    </message>
    <message>
        <source>Finished: %L1 of %L2</source>
        <translation>已完成：%L1 道，共 %L2 道</translation>
    </message>
</context>
<context>
    <name>rookling::StudyCoach</name>
    <message>
        <source>No move stood out.</source>
        <translation>没有哪一步特别突出。</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move.</source>
        <translation>点蓝色的按钮，一步一步看。</translation>
    </message>
    <message>
        <source>Let me look at this game.</source>
        <translation>让我看看这盘棋。</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到对局</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>下个看点</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>看完了</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Let me see.</source>
        <translation>让我看看。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1对%2</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move, or move a piece to try your own.</source>
        <translation>点蓝色的按钮，一步一步看；也可以动动棋子，试试你自己的走法。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 回合</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>最佳走法</translation>
    </message>
</context>
<context>
    <name>rookling::StudyPage</name>
    <message>
        <source>What would you like to do?</source>
        <translation>你想做什么呢？</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>写笔记</translation>
    </message>
    <message>
        <source>Rub out this move</source>
        <translation>擦掉这一步</translation>
    </message>
    <message>
        <source>Your lines, notes and arrows are saved with the game.</source>
        <translation>你试的走法、笔记和箭头会和对局一起保存。</translation>
    </message>
    <message>
        <source>What you try here is not saved.</source>
        <translation>你在这里试的走法不会保存。</translation>
    </message>
    <message>
        <source>Drag with the right mouse button to draw an arrow, or click for a circle.</source>
        <translation>按住鼠标右键拖动可以画箭头，点一下右键可以画圆圈。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Study board</source>
        <translation>研究棋盘</translation>
    </message>
    <message>
        <source>The left and right arrow keys step through the game.</source>
        <translation>用左右方向键一步一步看这盘棋。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>看点</translation>
    </message>
    <message>
        <source>Go to the next move that is worth a look.</source>
        <translation>跳到下一步值得一看的棋。</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Start a new game from this position.</source>
        <translation>从这个局面开始一盘新的对局。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>rookling::TalePage</name>
    <message>
        <source>Back</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>第 %L1 页，共 %L2 页</translation>
    </message>
</context>
<context>
    <name>rookling::TallySection</name>
    <message>
        <source>Games between two people</source>
        <translation>两人对局</translation>
    </message>
    <message>
        <source>Keep a tally</source>
        <translation>记录比分</translation>
    </message>
    <message>
        <source>Two people see how often each has won, at the start and the end of their games.</source>
        <translation>两人对局开始和结束时，会显示各自赢过几盘。</translation>
    </message>
    <message>
        <source>Let the coach propose fair games</source>
        <translation>让教练建议公平的下法</translation>
    </message>
    <message>
        <source>From two players&apos; results, the coach proposes a step that gives both a chance to win.</source>
        <translation>教练会根据两人的战绩，建议一档让双方都有机会获胜的让棋方式。</translation>
    </message>
</context>
<context>
    <name>rookling::TermsPanel</name>
    <message>
        <source>Are you ready to play %1?</source>
        <translation>准备好玩“%1”了吗？</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>交换颜色</translation>
    </message>
    <message>
        <source>Hidden pawn</source>
        <translation>猜先</translation>
    </message>
    <message>
        <source>There is no en passant in this game, because it is off for %1.</source>
        <translation>这盘棋不能吃过路兵，因为%1没有开启这条规则。</translation>
    </message>
    <message>
        <source>There is no castling in this game, because it is off for %1.</source>
        <translation>这盘棋不能王车易位，因为%1没有开启这条规则。</translation>
    </message>
    <message>
        <source>This game has storybook castling, because it is on for %1.</source>
        <translation>这盘棋用故事书式易位，因为%1开启了这条规则。</translation>
    </message>
    <message>
        <source>Nobody gets extra help.</source>
        <translation>谁都没有额外的帮助。</translation>
    </message>
    <message>
        <source>Tap a face to choose who gets the help.</source>
        <translation>点一个头像，选选谁得到帮助。</translation>
    </message>
    <message>
        <source>Choose the clock.</source>
        <translation>选择棋钟。</translation>
    </message>
    <message>
        <source>%1 begins.</source>
        <translation>%1先走。</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>各用各的</translation>
    </message>
    <message>
        <source>All the pieces</source>
        <translation>全部棋子</translation>
    </message>
</context>
<context>
    <name>rookling::TimeLeftButton</name>
    <message>
        <source>Minutes left today: %L1</source>
        <translation>今天还剩 %L1 分钟</translation>
    </message>
</context>
<context>
    <name>rookling::TrailCard</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>rookling::VoiceButton</name>
    <message>
        <source>Read aloud</source>
        <translation>朗读</translation>
    </message>
    <message>
        <source>Turn the voice on</source>
        <translation>打开语音</translation>
    </message>
    <message>
        <source>Voice off</source>
        <translation>关闭语音</translation>
    </message>
    <message>
        <source>Voice on</source>
        <translation>打开语音</translation>
    </message>
</context>
<context>
    <name>rookling::WeekSection</name>
    <message>
        <source>Add a player</source>
        <translation>添加棋手</translation>
    </message>
    <message>
        <source>Minutes played: %L1.</source>
        <translation>玩了 %L1 分钟。</translation>
    </message>
    <message>
        <source>Last seven days</source>
        <translation>最近七天</translation>
    </message>
    <message>
        <source>It was a week off.</source>
        <translation>这一周休息了。</translation>
    </message>
    <message>
        <source>%1 is ready to begin, and this card will tell you how it goes.</source>
        <translation>%1可以开始了，这张卡片会告诉您进展如何。</translation>
    </message>
    <message>
        <source>Help and progress</source>
        <translation>帮助和进度</translation>
    </message>
    <message>
        <source>%1, help and progress</source>
        <extracomment>The name of the button that opens a child&apos;s own page. It begins with her name and a comma.</extracomment>
        <translation>%1, 帮助和进度</translation>
    </message>
    <message>
        <source>Can now do</source>
        <extracomment>Before a list of what a child has learnt lately.</extracomment>
        <translation>现在会了</translation>
    </message>
    <message>
        <source>The first topic is under way.</source>
        <translation>正在学习第一个主题。</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>仍有困难</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>目前还没有遇到困难。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open it for %1</source>
        <translation>为%1打开</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>下一步建议</translation>
    </message>
    <message>
        <source>“%1” was no longer needed, and your child chose to switch it off.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>已经不需要“%1”了，孩子自己选择了关闭。</translation>
    </message>
    <message>
        <source>“%1” has not been needed for five games.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>已连续五盘用不上“%1”。</translation>
    </message>
    <message>
        <source>Less help</source>
        <translation>减少帮助</translation>
    </message>
    <message>
        <source>Exercises and puzzles solved: %L1.</source>
        <translation>完成 %L1 道练习和棋题。</translation>
    </message>
</context>
<context>
    <name>rookling::WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Hello! Which picture is yours?</source>
        <translation>你好！哪个头像是你的？</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Tap the picture that you like best.</source>
        <translation>你好！我是小战车。点一下你最喜欢的头像吧。</translation>
    </message>
    <message>
        <source>Tap the picture that you like best.</source>
        <translation>点一下你最喜欢的头像。</translation>
    </message>
</context>
<context>
    <name>rookling::WhoPage</name>
    <message>
        <source>Who is here?</source>
        <translation>谁来啦？</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>新朋友</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>家长</translation>
    </message>
    <message>
        <source>Tap your own picture.</source>
        <translation>点一下你自己的头像。</translation>
    </message>
</context>
</TS>
