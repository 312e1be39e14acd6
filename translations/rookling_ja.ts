<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>AccessibleSquare</name>
    <message>
        <source>empty</source>
        <translation>なにも ない</translation>
    </message>
    <message>
        <source>star</source>
        <translation>ほし</translation>
    </message>
    <message>
        <source>picked up</source>
        <translation>もっている こま</translation>
    </message>
    <message>
        <source>can move here</source>
        <translation>ここに うごける</translation>
    </message>
    <message>
        <source>can capture here</source>
        <translation>ここの こまを とれる</translation>
    </message>
    <message>
        <source>in danger</source>
        <translation>あぶない</translation>
    </message>
    <message>
        <source>free to take</source>
        <translation>ただで とれる</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>バツじるし</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>しるし つき</translation>
    </message>
    <message>
        <source>attacks %1</source>
        <translation>%1を ねらっている</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>%1への やじるし</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>さく</translation>
    </message>
    <message>
        <source>inside the fence</source>
        <translation>さくの なか</translation>
    </message>
    <message>
        <source>in the way</source>
        <translation>とおせんぼ</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>はた</translation>
    </message>
    <message>
        <source>a mistake</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>green circle</source>
        <translation>みどりの まる</translation>
    </message>
    <message>
        <source>red circle</source>
        <translation>あかい まる</translation>
    </message>
    <message>
        <source>blue circle</source>
        <translation>あおい まる</translation>
    </message>
    <message>
        <source>yellow circle</source>
        <translation>きいろい まる</translation>
    </message>
</context>
<context>
    <name>Activities</name>
    <message>
        <source>Standard Chess</source>
        <translation>ふつうの チェス</translation>
    </message>
    <message>
        <source>Capture the King</source>
        <translation>キングとり</translation>
    </message>
    <message>
        <source>Pawn Race</source>
        <translation>ポーンの かけっこ</translation>
    </message>
    <message>
        <source>Bishop against Pawns</source>
        <translation>ビショップ たい ポーン</translation>
    </message>
    <message>
        <source>Knight against Pawns</source>
        <translation>ナイト たい ポーン</translation>
    </message>
    <message>
        <source>Rook against Pawns</source>
        <translation>ルーク たい ポーン</translation>
    </message>
    <message>
        <source>Queen against Pawns</source>
        <translation>クイーン たい ポーン</translation>
    </message>
    <message>
        <source>Quest Cards</source>
        <translation>クエストカード</translation>
    </message>
    <message>
        <source>Mate with Queen and Rook</source>
        <translation>クイーンと ルークで メイト</translation>
    </message>
    <message>
        <source>Mate with Two Rooks</source>
        <translation>ルーク 2つで メイト</translation>
    </message>
    <message>
        <source>Mate with the Queen</source>
        <translation>クイーンで メイト</translation>
    </message>
    <message>
        <source>Mate with a Rook</source>
        <translation>ルークで メイト</translation>
    </message>
    <message>
        <source>The bishop slides on the slant, and always stays on its own colour.</source>
        <translation>ビショップは ななめに すすむよ。いつも おなじ いろの マスに いるんだ。</translation>
    </message>
    <message>
        <source>Capture the other piece!</source>
        <translation>あいての こまを とろう！</translation>
    </message>
    <message>
        <source>Capture all the other pieces!</source>
        <translation>あいての こまを ぜんぶ とろう！</translation>
    </message>
    <message>
        <source>Capture them all. Start with one that nobody guards!</source>
        <translation>ぜんぶ とろう。だれにも まもられていない こまから はじめてね！</translation>
    </message>
    <message>
        <source>Castle! Move your king two squares towards the rook.</source>
        <translation>キャスリングしよう！ キングを ルークの ほうへ 2マス うごかしてね。</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king castle now?</source>
        <translation>やじるしを みてね。いま、キャスリングできるかな？</translation>
    </message>
    <message>
        <source>Your king went for a walk and came back. May he castle now?</source>
        <translation>キングが おさんぽして、もどってきたよ。いま、キャスリングできるかな？</translation>
    </message>
    <message>
        <source>Only one side is safe. Castle there!</source>
        <translation>あんぜんなのは かたほうだけ。そっちへ キャスリングしよう！</translation>
    </message>
    <message>
        <source>Clear the way, then castle!</source>
        <translation>みちを あけてから、キャスリングしよう！</translation>
    </message>
    <message>
        <source>Give check: attack the king!</source>
        <translation>キングを ねらって、チェックしよう！</translation>
    </message>
    <message>
        <source>Is your king in check?</source>
        <translation>きみの キングは チェックされているかな？</translation>
    </message>
    <message>
        <source>Tap the piece that gives check.</source>
        <translation>チェックしている こまを タッチしてね。</translation>
    </message>
    <message>
        <source>Give checkmate in one move!</source>
        <translation>1かい うごかして、チェックメイトしよう！</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>2かい うごかして、チェックメイトしよう！</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Capture it en passant!</source>
        <translation>あいての ポーンが かけぬけようと しているよ。アンパッサンで とろう！</translation>
    </message>
    <message>
        <source>Look at the arrow. May your pawn capture en passant now?</source>
        <translation>やじるしを みてね。いま、きみの ポーンは アンパッサンで とれるかな？</translation>
    </message>
    <message>
        <source>Check! Capture the piece that attacks your king.</source>
        <translation>チェック！ きみの キングを ねらっている こまを とろう。</translation>
    </message>
    <message>
        <source>First a pawn in the middle, then the knights and bishops come out.</source>
        <translation>まず ポーンを まんなかへ。それから ナイトと ビショップの でばんだよ。</translation>
    </message>
    <message>
        <source>Put a pawn on one of the marked squares in the middle.</source>
        <translation>まんなかの しるしの マスに、ポーンを すすめよう。</translation>
    </message>
    <message>
        <source>Bring a knight out to a marked square.</source>
        <translation>しるしの マスに、ナイトを だそう。</translation>
    </message>
    <message>
        <source>Bring a bishop out to a safe marked square.</source>
        <translation>しるしの ある あんぜんな マスに、ビショップを だそう。</translation>
    </message>
    <message>
        <source>Leave the marked piece where it is, and protect it with a friend.</source>
        <translation>しるしの こまは うごかさないで、なかまの こまで まもろう。</translation>
    </message>
    <message>
        <source>The king takes one step, any way he likes.</source>
        <translation>キングは すきな ほうへ、1マスだけ すすむよ。</translation>
    </message>
    <message>
        <source>The knight jumps two squares along and one around the corner.</source>
        <translation>ナイトは まっすぐ 2マス、まがって 1マスの ところへ とぶよ。</translation>
    </message>
    <message>
        <source>The pawn walks straight ahead, and captures one step forward on the slant.</source>
        <translation>ポーンは まっすぐ まえに すすむよ。とる ときは、ななめ まえに 1マス。</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side turns into a queen, a rook, a bishop or a knight. You choose!</source>
        <translation>いちばん おくに ついた ポーンは、クイーン、ルーク、ビショップ、ナイトの どれかに へんしんするよ。えらぶのは きみ！</translation>
    </message>
    <message>
        <source>Turn your pawn into a queen, and keep her safe!</source>
        <translation>ポーンを クイーンに しよう。とられないように きを つけて！</translation>
    </message>
    <message>
        <source>Walk to the far side, choose a new piece, and land on the star!</source>
        <translation>いちばん おくまで すすんで、あたらしい こまを えらんで、ほしに とまろう！</translation>
    </message>
    <message>
        <source>Choose the new piece that gives checkmate!</source>
        <translation>チェックメイトできる こまを えらんで、へんしんしよう！</translation>
    </message>
    <message>
        <source>The queen slides in straight lines and on the slant.</source>
        <translation>クイーンは たてにも よこにも、ななめにも すすむよ。</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as it likes.</source>
        <translation>ルークは たてと よこに、すきなだけ まっすぐ すすむよ。</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Tap it.</source>
        <translation>きみの こまが ひとつ あぶないよ。その こまを タッチしてね。</translation>
    </message>
    <message>
        <source>One of your pieces is in danger. Make it safe!</source>
        <translation>きみの こまが ひとつ あぶないよ。たすけてあげよう！</translation>
    </message>
    <message>
        <source>Tap the light corner square on your side of the board.</source>
        <translation>てまえの すみに ある、あかるい マスを タッチしてね。</translation>
    </message>
    <message>
        <source>Where does the rook start? Tap its square.</source>
        <translation>ルークは はじめに どこに いるかな？ その マスを タッチしてね。</translation>
    </message>
    <message>
        <source>Where does the knight start? Tap its square.</source>
        <translation>ナイトは はじめに どこに いるかな？ その マスを タッチしてね。</translation>
    </message>
    <message>
        <source>Where does the bishop start? Tap its square.</source>
        <translation>ビショップは はじめに どこに いるかな？ その マスを タッチしてね。</translation>
    </message>
    <message>
        <source>The king starts next to the queen. Tap his square.</source>
        <translation>キングは はじめに、クイーンの となりに いるよ。その マスを タッチしてね。</translation>
    </message>
    <message>
        <source>Where does the pawn start? Tap its square.</source>
        <translation>ポーンは はじめに どこに いるかな？ その マスを タッチしてね。</translation>
    </message>
    <message>
        <source>Tap any square above the letter %1.</source>
        <translation>%1 の もじの うえに ある マスを、どれか タッチしてね。</translation>
    </message>
    <message>
        <source>Tap any square in row %1.</source>
        <translation>%1 の よこの れつに ある マスを、どれか タッチしてね。</translation>
    </message>
    <message>
        <source>Find the square %1 and tap it.</source>
        <translation>%1 の マスを さがして、タッチしてね。</translation>
    </message>
    <message>
        <source>Look at your king. Is it checkmate, stalemate, or can you still move?</source>
        <translation>きみの キングを みてね。チェックメイト？ ステイルメイト？ それとも まだ うごかせる？</translation>
    </message>
    <message>
        <source>Give checkmate in one move. Watch out for stalemate!</source>
        <translation>1かい うごかして、チェックメイトしよう。ステイルメイトに きを つけて！</translation>
    </message>
    <message>
        <source>Tap the piece that is worth the most.</source>
        <translation>てんすうが いちばん たかい こまを タッチしてね。</translation>
    </message>
    <message>
        <source>Look at the arrow. Would that capture win points, be a fair trade, or lose points?</source>
        <translation>やじるしを みてね。この こまを とると、とくする？ おあいこ？ それとも そんする？</translation>
    </message>
    <message>
        <source>Make the capture that wins the most points!</source>
        <translation>いちばん とくに なるように、こまを とろう！</translation>
    </message>
    <message>
        <source>Check! Move your king away.</source>
        <translation>チェック！ キングを にがそう。</translation>
    </message>
    <message>
        <source>Check! Block it with another piece.</source>
        <translation>チェック！ ほかの こまで みちを ふさごう。</translation>
    </message>
    <message>
        <source>Check! Find a way out.</source>
        <translation>チェック！ たすかる ほうほうを みつけよう。</translation>
    </message>
    <message>
        <source>The rook</source>
        <translation>ルーク</translation>
    </message>
    <message>
        <source>The bishop</source>
        <translation>ビショップ</translation>
    </message>
    <message>
        <source>The queen</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>The king</source>
        <translation>キング</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>ナイト</translation>
    </message>
    <message>
        <source>The pawn</source>
        <translation>ポーン</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>こまを とる</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>こまを ならべる</translation>
    </message>
    <message>
        <source>Square names</source>
        <translation>マスの なまえ</translation>
    </message>
    <message>
        <source>Points and trades</source>
        <translation>てんすうと こうかん</translation>
    </message>
    <message>
        <source>Keeping safe</source>
        <translation>こまを まもる</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Out of check</source>
        <translation>チェックされたら</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>チェックメイト</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>チェックメイト？ ステイルメイト？</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>プロモーション</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>キャスリング</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>アンパッサン</translation>
    </message>
    <message>
        <source>First moves</source>
        <translation>はじめの うごかしかた</translation>
    </message>
    <message>
        <source>Attack two pieces at once, then capture one of them!</source>
        <translation>2つの こまを いちどに ねらって、どちらかを とろう！</translation>
    </message>
    <message>
        <source>Capture the piece that nobody guards!</source>
        <translation>だれにも まもられていない こまを とろう！</translation>
    </message>
    <message>
        <source>Attack a piece that is shielding its king, then capture it!</source>
        <translation>キングを かばっている こまを ねらって、それから とろう！</translation>
    </message>
    <message>
        <source>Chase a big piece away, then capture the piece behind it!</source>
        <translation>つよい こまを おいはらって、その うしろの こまを とろう！</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>ただで とれる こま</translation>
    </message>
    <message>
        <source>Save your piece</source>
        <translation>こまを たすけよう</translation>
    </message>
    <message>
        <source>Checkmate in one</source>
        <translation>1かいで メイト</translation>
    </message>
    <message>
        <source>Make a queen</source>
        <translation>クイーンに なろう</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>フォーク</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>ピン</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>スキュア</translation>
    </message>
    <message>
        <source>No stalemate!</source>
        <translation>ステイルメイトに ちゅうい！</translation>
    </message>
    <message>
        <source>Checkmate in two</source>
        <translation>2かいで メイト</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>ピップ</translation>
    </message>
    <message>
        <source>Just hatched, and misses most captures.</source>
        <translation>うまれたて。とれる こまも ほとんど みのがすよ。</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>ドット</translation>
    </message>
    <message>
        <source>Loves to grab, and forgets to look first.</source>
        <translation>とるのが だいすき。よく みるのを わすれちゃう。</translation>
    </message>
    <message>
        <source>Bumble</source>
        <translation>ブンブン</translation>
    </message>
    <message>
        <source>Buzzes about, and misses faraway pieces.</source>
        <translation>とびまわって、とおくの こまを みのがすよ。</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <translation>ギア</translation>
    </message>
    <message>
        <source>Slow and steady, and can finish a game.</source>
        <translation>ゆっくり こつこつ。しあげも できるよ。</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>フィズ</translation>
    </message>
    <message>
        <source>Spots a quick trick.</source>
        <translation>ちょっとした わざを すぐ みつけるよ。</translation>
    </message>
    <message>
        <source>Tock</source>
        <translation>トック</translation>
    </message>
    <message>
        <source>Takes good care of every piece.</source>
        <translation>どの こまも だいじに するよ。</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>ノバ</translation>
    </message>
    <message>
        <source>Sees a long way ahead.</source>
        <translation>ずっと さきまで おみとおし。</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>エンバー</translation>
    </message>
    <message>
        <source>Plays like a strong club player.</source>
        <translation>チェスクラブの つよい ひと みたい。</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate in two moves!</source>
        <translation>まえに きみが こう うごかしたよ。こんどは あいての チームに なって、2かいで チェックメイトしよう！</translation>
    </message>
    <message>
        <source>This is from your own game. Give checkmate in two moves!</source>
        <translation>きみの ゲームからの もんだいだよ。2かい うごかして、チェックメイトしよう！</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: give checkmate!</source>
        <translation>まえに きみが こう うごかしたよ。こんどは あいての チームに なって、チェックメイトしよう！</translation>
    </message>
    <message>
        <source>This is from your own game. Find the checkmate!</source>
        <translation>きみの ゲームからの もんだいだよ。チェックメイトを みつけよう！</translation>
    </message>
    <message>
        <source>You once played that move. Now you are the other team: win a piece!</source>
        <translation>まえに きみが こう うごかしたよ。こんどは あいての チームに なって、こまを とろう！</translation>
    </message>
    <message>
        <source>This is from your own game. Win a piece!</source>
        <translation>きみの ゲームからの もんだいだよ。こまを とって、とくしよう！</translation>
    </message>
    <message>
        <source>This is from your own game. Save the piece that is in danger!</source>
        <translation>きみの ゲームからの もんだいだよ。あぶない こまを たすけよう！</translation>
    </message>
    <message>
        <source>This is from your own game. A checkmate is coming. Stop it!</source>
        <translation>きみの ゲームからの もんだいだよ。チェックメイトされそう。ふせごう！</translation>
    </message>
    <message>
        <source>From my games</source>
        <translation>じぶんの ゲームから</translation>
    </message>
    <message>
        <source>Look carefully, and find the best move!</source>
        <translation>よく みて、いちばん いい うごかしかたを みつけよう！</translation>
    </message>
    <message>
        <source>Surprise mix</source>
        <translation>おたのしみ ミックス</translation>
    </message>
    <message>
        <source>Do you remember?</source>
        <translation>おぼえてる？</translation>
    </message>
    <message>
        <source>Peep! Let&apos;s play!</source>
        <translation>ピヨ！ あそぼう！</translation>
    </message>
    <message>
        <source>Peep! Where did it go?</source>
        <translation>ピヨ！ どこに いっちゃったの？</translation>
    </message>
    <message>
        <source>Oh! I found one!</source>
        <translation>あっ！ ひとつ みーつけた！</translation>
    </message>
    <message>
        <source>Wow, you are clever!</source>
        <translation>わあ、あたま いいね！</translation>
    </message>
    <message>
        <source>Uh-oh, my field is getting small!</source>
        <translation>あれれ、おにわが せまく なってきた！</translation>
    </message>
    <message>
        <source>You got me! Peep, hooray!</source>
        <translation>つかまっちゃった！ ピヨ、ばんざーい！</translation>
    </message>
    <message>
        <source>Thank you for playing with me!</source>
        <translation>あそんでくれて ありがとう！</translation>
    </message>
    <message>
        <source>Hello! I love to grab things!</source>
        <translation>こんにちは！ わたし、とるのが だーいすき！</translation>
    </message>
    <message>
        <source>Oops! I forgot to look.</source>
        <translation>あっ！ みるのを わすれてた。</translation>
    </message>
    <message>
        <source>Ooh, I could not resist!</source>
        <translation>うふふ、がまん できなかった！</translation>
    </message>
    <message>
        <source>Ooh, that was a good one!</source>
        <translation>わあ、いまの うまい！</translation>
    </message>
    <message>
        <source>Where can I run now?</source>
        <translation>どこへ にげたら いいの？</translation>
    </message>
    <message>
        <source>You caught me! Well done!</source>
        <translation>つかまっちゃった！ すごいね！</translation>
    </message>
    <message>
        <source>That was fun! Shall we go again?</source>
        <translation>たのしかった！ もういっかい やる？</translation>
    </message>
    <message>
        <source>Buzz, buzz! Here I come!</source>
        <translation>ブーン、ブーン！ いくよー！</translation>
    </message>
    <message>
        <source>Buzz! I never saw that.</source>
        <translation>ブーン！ ぜんぜん みえなかった。</translation>
    </message>
    <message>
        <source>Buzz, I landed on one!</source>
        <translation>ブーン、こまに とまったよ！</translation>
    </message>
    <message>
        <source>What a sweet move!</source>
        <translation>はちみつみたいに うまい！</translation>
    </message>
    <message>
        <source>There is no room to fly!</source>
        <translation>せまくて とべないよー！</translation>
    </message>
    <message>
        <source>You win! I am buzzing for you!</source>
        <translation>きみの かち！ うれしくて はねが ブンブン なっちゃう！</translation>
    </message>
    <message>
        <source>Thanks for buzzing about with me!</source>
        <translation>いっしょに とびまわってくれて ありがとう！</translation>
    </message>
    <message>
        <source>Hello. There is no hurry.</source>
        <translation>こんにちは。のんびり いこうね。</translation>
    </message>
    <message>
        <source>Oh dear. I was too slow.</source>
        <translation>おやおや。のんびり しすぎたなあ。</translation>
    </message>
    <message>
        <source>One little step for me.</source>
        <translation>ちいさな いっぽ、すすんだよ。</translation>
    </message>
    <message>
        <source>Nice and steady. I like it.</source>
        <translation>あわてず、こつこつ。いいねえ。</translation>
    </message>
    <message>
        <source>This is as snug as my shell.</source>
        <translation>からの なかみたいに きゅうくつだなあ。</translation>
    </message>
    <message>
        <source>You got there first. Well done!</source>
        <translation>きみが さきに ゴールしたね。おみごと！</translation>
    </message>
    <message>
        <source>Thank you for a lovely game.</source>
        <translation>すてきな ゲームを ありがとう。</translation>
    </message>
    <message>
        <source>Three, two, one, let&apos;s go!</source>
        <translation>さん、に、いち、はっしゃ！</translation>
    </message>
    <message>
        <source>Whoosh! That was quick!</source>
        <translation>ビューン！ はやわざだね！</translation>
    </message>
    <message>
        <source>Zoom! I spotted that one.</source>
        <translation>ギューン！ みつけちゃった。</translation>
    </message>
    <message>
        <source>What a neat trick!</source>
        <translation>かっこいい わざだね！</translation>
    </message>
    <message>
        <source>I have nowhere to land!</source>
        <translation>ちゃくりくする ところが ないよ！</translation>
    </message>
    <message>
        <source>You win! You are a star!</source>
        <translation>きみの かち！ きみは きらきらの スターだ！</translation>
    </message>
    <message>
        <source>What a ride! Thank you!</source>
        <translation>さいこうの たびだった！ ありがとう！</translation>
    </message>
    <message>
        <source>Tick, tock. It is time for chess!</source>
        <translation>チク、タク。チェスの じかんですよ！</translation>
    </message>
    <message>
        <source>Oh my! I should have guarded that.</source>
        <translation>おやまあ！ まもっておくんでした。</translation>
    </message>
    <message>
        <source>I will take good care of this one.</source>
        <translation>この こまは、だいじに あずかりますね。</translation>
    </message>
    <message>
        <source>That move came just in time!</source>
        <translation>ぴったりの タイミングですね！</translation>
    </message>
    <message>
        <source>My time is running out!</source>
        <translation>そろそろ じかんぎれに なりそうです！</translation>
    </message>
    <message>
        <source>You win, fair and square!</source>
        <translation>もんくなしで、きみの かちです！</translation>
    </message>
    <message>
        <source>I had a very good time. Thank you!</source>
        <translation>たのしい じかんでした。ありがとう！</translation>
    </message>
    <message>
        <source>Hello! I wonder what lies ahead.</source>
        <translation>こんにちは！ この さきに なにが みえるかな。</translation>
    </message>
    <message>
        <source>My telescope missed that!</source>
        <translation>ぼうえんきょうでも みえなかった！</translation>
    </message>
    <message>
        <source>I saw that one twinkling.</source>
        <translation>その こま、きらっと ひかって みえたの。</translation>
    </message>
    <message>
        <source>What a bright idea!</source>
        <translation>ぴかっと ひらめいたね！</translation>
    </message>
    <message>
        <source>My sky is getting small!</source>
        <translation>わたしの そらが せまく なってきた！</translation>
    </message>
    <message>
        <source>You saw further than I did!</source>
        <translation>わたしより とおくまで みえていたんだね！</translation>
    </message>
    <message>
        <source>Thank you for exploring with me!</source>
        <translation>いっしょに たんけんしてくれて ありがとう！</translation>
    </message>
    <message>
        <source>Welcome! Let us have a fine game.</source>
        <translation>ようこそ！ いい しょうぶを しましょう。</translation>
    </message>
    <message>
        <source>Well spotted, my friend.</source>
        <translation>よく みつけたわね。</translation>
    </message>
    <message>
        <source>A little treasure for my cave.</source>
        <translation>ほらあなに しまう たからものが ふえたわ。</translation>
    </message>
    <message>
        <source>That move has real fire!</source>
        <translation>ほのおみたいに あつい うごきね！</translation>
    </message>
    <message>
        <source>There is no room for my wings!</source>
        <translation>せまくて つばさが ひろげられないわ！</translation>
    </message>
    <message>
        <source>You beat a dragon! I am proud of you.</source>
        <translation>ドラゴンに かったのよ！ ほんとうに りっぱだわ。</translation>
    </message>
    <message>
        <source>It takes courage to play a dragon. Thank you!</source>
        <translation>ドラゴンに いどむなんて、ゆうきが あるわね。ありがとう！</translation>
    </message>
    <message>
        <source>Bishop against Two Pawns</source>
        <translation>ビショップ たい ポーン 2つ</translation>
    </message>
    <message>
        <source>Knight against Two Pawns</source>
        <translation>ナイト たい ポーン 2つ</translation>
    </message>
    <message>
        <source>Rook against Three Pawns</source>
        <translation>ルーク たい ポーン 3つ</translation>
    </message>
    <message>
        <source>King against Two Pawns</source>
        <translation>キング たい ポーン 2つ</translation>
    </message>
    <message>
        <source>The Meadow</source>
        <translation>のはら</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>むら</translation>
    </message>
    <message>
        <source>The Forest</source>
        <translation>もり</translation>
    </message>
    <message>
        <source>The Mountain</source>
        <translation>やま</translation>
    </message>
    <message>
        <source>The Castle</source>
        <translation>おしろ</translation>
    </message>
    <message>
        <source>A game with Dot</source>
        <translation>ドットと しょうぶ</translation>
    </message>
    <message>
        <source>The Sky</source>
        <translation>そら</translation>
    </message>
    <message>
        <source>A game with Bumble</source>
        <translation>ブンブンと しょうぶ</translation>
    </message>
    <message>
        <source>Games with friends</source>
        <translation>ともだちと しょうぶ</translation>
    </message>
    <message>
        <source>Look at the marked piece. Do you have more attackers than it has guards?</source>
        <translation>しるしの こまを みてね。きみの せめる こまは、あいての まもる こまより おおいかな？</translation>
    </message>
    <message>
        <source>Capture where you have more attackers than they have guards!</source>
        <translation>せめる こまが、まもる こまより おおい ところで とろう！</translation>
    </message>
    <message>
        <source>Move one piece out of another&apos;s way, then capture!</source>
        <translation>こまを どけて なかまの みちを あけて、それから とろう！</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>3かい うごかして、チェックメイトしよう！</translation>
    </message>
    <message>
        <source>Face the other king, with one square between!</source>
        <translation>1マス あけて、あいての キングと むかいあおう！</translation>
    </message>
    <message>
        <source>It is your move. Can your king catch the pawn?</source>
        <translation>きみの ばんだよ。キングは ポーンに おいつけるかな？</translation>
    </message>
    <message>
        <source>Step into the pawn&apos;s square!</source>
        <translation>ポーンの ましかくに はいろう！</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>キングを かばっている こまは、ピンされていると いうよ。よけられないから、つかまえやすいんだ。</translation>
    </message>
    <message>
        <source>One piece is pinned. Attack it again, then capture it!</source>
        <translation>ピンされている こまが あるよ。もうひとつの こまでも ねらって、それから とろう！</translation>
    </message>
    <message>
        <source>A pinned guard cannot capture back. Capture the piece that it guards!</source>
        <translation>ピンされている こまは、とりかえせないよ。その こまが まもっている こまを とろう！</translation>
    </message>
    <message>
        <source>The queen shuts him in, but leaves him a square. Her king walks up. Checkmate!</source>
        <translation>クイーンが とじこめるよ。でも、うごける マスは のこしておくんだ。なかまの キングが ちかづいて、チェックメイト！</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>とりたい こまが まもられている？ さきに、まもっている こまを とろう。そうすれば、もう だれも まもっていないよ。</translation>
    </message>
    <message>
        <source>Capture the guard, then the piece that it guarded!</source>
        <translation>まもっている こまを とってから、まもられていた こまを とろう！</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>キングどうしが むかいあうまで、ルークは まつよ。むかいあったら、チェックメイト！</translation>
    </message>
    <message>
        <source>They threaten checkmate. Stop it!</source>
        <translation>あいてが チェックメイトを ねらっているよ。ふせごう！</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>メイトを ふせごう</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>クイーンで メイト</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>ルークで メイト</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>ゆうめいな メイト</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>ゲームの はじめかた</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>せめる こまと まもる こま</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>フォーク</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>ピン</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>スキュア</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>ディスカバード アタック</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>まもりを はずそう</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>ポーンの ましかく</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>むかいあう</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>はじめて</translation>
    </message>
    <message>
        <source>Rook express</source>
        <translation>ルーク とっきゅう</translation>
    </message>
    <message>
        <source>Solve three tasks with the rook.</source>
        <translation>ルークの もんだいを 3つ とこう。</translation>
    </message>
    <message>
        <source>Slanting slide</source>
        <translation>ななめの すべりだい</translation>
    </message>
    <message>
        <source>Every which way</source>
        <translation>どっちへでも</translation>
    </message>
    <message>
        <source>One royal step</source>
        <translation>おうさまの いっぽ</translation>
    </message>
    <message>
        <source>Over the fence</source>
        <translation>さくを ぴょん</translation>
    </message>
    <message>
        <source>Solve three tasks with the knight.</source>
        <translation>ナイトの もんだいを 3つ とこう。</translation>
    </message>
    <message>
        <source>Marching pawn</source>
        <translation>ポーンの こうしん</translation>
    </message>
    <message>
        <source>Got one!</source>
        <translation>とれた！</translation>
    </message>
    <message>
        <source>Capture a piece in a game.</source>
        <translation>ゲームで こまを とろう。</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>わたしの たび</translation>
    </message>
    <message>
        <source>Meadow explorer</source>
        <translation>のはらの たんけんか</translation>
    </message>
    <message>
        <source>Finish the meadow on your journey.</source>
        <translation>たびで のはらを クリアしよう。</translation>
    </message>
    <message>
        <source>Village explorer</source>
        <translation>むらの たんけんか</translation>
    </message>
    <message>
        <source>Finish the village on your journey.</source>
        <translation>たびで むらを クリアしよう。</translation>
    </message>
    <message>
        <source>Forest explorer</source>
        <translation>もりの たんけんか</translation>
    </message>
    <message>
        <source>Finish the forest on your journey.</source>
        <translation>たびで もりを クリアしよう。</translation>
    </message>
    <message>
        <source>Mountain explorer</source>
        <translation>やまの たんけんか</translation>
    </message>
    <message>
        <source>Finish the mountain on your journey.</source>
        <translation>たびで やまを クリアしよう。</translation>
    </message>
    <message>
        <source>Castle explorer</source>
        <translation>おしろの たんけんか</translation>
    </message>
    <message>
        <source>Finish the castle on your journey.</source>
        <translation>たびで おしろを クリアしよう。</translation>
    </message>
    <message>
        <source>Sky explorer</source>
        <translation>そらの たんけんか</translation>
    </message>
    <message>
        <source>Finish the sky on your journey.</source>
        <translation>たびで そらを クリアしよう。</translation>
    </message>
    <message>
        <source>A jar of stars</source>
        <translation>ほしの びんづめ</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>ながれぼし</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>ともだち</translation>
    </message>
    <message>
        <source>Pip&apos;s egg</source>
        <translation>ピップの たまご</translation>
    </message>
    <message>
        <source>Win a game against Pip.</source>
        <translation>ピップと しょうぶして かとう。</translation>
    </message>
    <message>
        <source>Dot&apos;s leaf</source>
        <translation>ドットの はっぱ</translation>
    </message>
    <message>
        <source>Win a game against Dot.</source>
        <translation>ドットと しょうぶして かとう。</translation>
    </message>
    <message>
        <source>Bumble&apos;s honey</source>
        <translation>ブンブンの はちみつ</translation>
    </message>
    <message>
        <source>Win a game against Bumble.</source>
        <translation>ブンブンと しょうぶして かとう。</translation>
    </message>
    <message>
        <source>Sprocket&apos;s race</source>
        <translation>ギアの かけっこ</translation>
    </message>
    <message>
        <source>Win a game against Sprocket.</source>
        <translation>ギアと しょうぶして かとう。</translation>
    </message>
    <message>
        <source>Fizz&apos;s lift-off</source>
        <translation>フィズの うちあげ</translation>
    </message>
    <message>
        <source>Win a game against Fizz.</source>
        <translation>フィズと しょうぶして かとう。</translation>
    </message>
    <message>
        <source>Tock&apos;s clock</source>
        <translation>トックの とけい</translation>
    </message>
    <message>
        <source>Win a game against Tock.</source>
        <translation>トックと しょうぶして かとう。</translation>
    </message>
    <message>
        <source>Nova&apos;s stars</source>
        <translation>ノバの ほし</translation>
    </message>
    <message>
        <source>Win a game against Nova.</source>
        <translation>ノバと しょうぶして かとう。</translation>
    </message>
    <message>
        <source>Ember&apos;s treasure</source>
        <translation>エンバーの たからもの</translation>
    </message>
    <message>
        <source>Win a game against Ember.</source>
        <translation>エンバーと しょうぶして かとう。</translation>
    </message>
    <message>
        <source>Clever moves</source>
        <translation>うまい わざ</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>チェック！</translation>
    </message>
    <message>
        <source>Give check in a game.</source>
        <translation>ゲームで チェックしよう。</translation>
    </message>
    <message>
        <source>Safe in the castle</source>
        <translation>おしろで あんしん</translation>
    </message>
    <message>
        <source>Castle in a game.</source>
        <translation>ゲームで キャスリングしよう。</translation>
    </message>
    <message>
        <source>All grown up</source>
        <translation>おおきく なったね</translation>
    </message>
    <message>
        <source>Take a pawn to the far side and change it, in a game.</source>
        <translation>ゲームで ポーンを いちばん おくまで すすめて、へんしんさせよう。</translation>
    </message>
    <message>
        <source>Sneaky pawn</source>
        <translation>すばしっこい ポーン</translation>
    </message>
    <message>
        <source>Capture en passant in a game.</source>
        <translation>ゲームで アンパッサンを しよう。</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>フォークだ！</translation>
    </message>
    <message>
        <source>Pinned!</source>
        <translation>ピンした！</translation>
    </message>
    <message>
        <source>On a skewer</source>
        <translation>くしだんご</translation>
    </message>
    <message>
        <source>Peekaboo!</source>
        <translation>いないいない ばあ！</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>かったよ</translation>
    </message>
    <message>
        <source>King catcher</source>
        <translation>キングとり めいじん</translation>
    </message>
    <message>
        <source>Capture the king in Capture the King.</source>
        <translation>「キングとり」で キングを とろう。</translation>
    </message>
    <message>
        <source>Pawn racer</source>
        <translation>かけっこ いっとうしょう</translation>
    </message>
    <message>
        <source>Five crowns</source>
        <translation>5つの かんむり</translation>
    </message>
    <message>
        <source>Win a game of Quest Cards.</source>
        <translation>「クエストカード」で かとう。</translation>
    </message>
    <message>
        <source>My first checkmate</source>
        <translation>はじめての チェックメイト</translation>
    </message>
    <message>
        <source>Give checkmate in a game.</source>
        <translation>ゲームで チェックメイトしよう。</translation>
    </message>
    <message>
        <source>Behind the wall</source>
        <translation>かべの うしろ</translation>
    </message>
    <message>
        <source>Champion horse</source>
        <translation>おうまの チャンピオン</translation>
    </message>
    <message>
        <source>Up the ladder</source>
        <translation>はしごのぼり</translation>
    </message>
    <message>
        <source>Checkmate a lone king in Little games.</source>
        <translation>「ミニゲーム」で、ひとりぼっちの キングを チェックメイトしよう。</translation>
    </message>
    <message>
        <source>Never give up</source>
        <translation>あきらめない</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>つづけよう</translation>
    </message>
    <message>
        <source>After the rain</source>
        <translation>あめの あとには</translation>
    </message>
    <message>
        <source>Better together</source>
        <translation>いっしょが たのしい</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>ほかの ひとと、ゲームを さいごまで やろう。</translation>
    </message>
    <message>
        <source>Shake hands</source>
        <translation>あくしゅ</translation>
    </message>
    <message>
        <source>Finish a game with a draw.</source>
        <translation>ひきわけで ゲームを おえよう。</translation>
    </message>
    <message>
        <source>Ten games</source>
        <translation>ゲーム 10かい</translation>
    </message>
    <message>
        <source>Play ten games to their end.</source>
        <translation>ゲームを 10かい、さいごまで やろう。</translation>
    </message>
    <message>
        <source>Try, try again</source>
        <translation>なんどでも ちょうせん</translation>
    </message>
    <message>
        <source>Puzzle solver</source>
        <translation>パズルが とけた</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>パズルを ひとつ とこう。</translation>
    </message>
    <message>
        <source>Puzzle wizard</source>
        <translation>パズルの まほうつかい</translation>
    </message>
    <message>
        <source>Solve 25 puzzles.</source>
        <translation>パズルを 25もん とこう。</translation>
    </message>
    <message>
        <source>Puzzle champion</source>
        <translation>パズルの チャンピオン</translation>
    </message>
    <message>
        <source>Solve 100 puzzles.</source>
        <translation>パズルを 100もん とこう。</translation>
    </message>
    <message>
        <source>Up and down, and side to side: straight is how the rook will slide!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the rook moves in straight lines.</extracomment>
        <translation>たてに すいすい、よこに すい。ルークは いつも まっすぐだ！</translation>
    </message>
    <message>
        <source>On the slant, away, away! On one colour bishops stay.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the bishop moves diagonally, and keeps to one colour.</extracomment>
        <translation>ななめ ななめに ビショップは、いつも おんなじ いろの うえ。</translation>
    </message>
    <message>
        <source>Straight or slanting, near or far, the queen zooms like a shooting star!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the queen moves straight or diagonally, as far as she likes.</extracomment>
        <translation>たて よこ ななめ、どこまでも。はしる クイーン、ながれぼし！</translation>
    </message>
    <message>
        <source>One little step, any way he may go. The king is important, and so he is slow.</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the king takes one step in any direction.</extracomment>
        <translation>どっちへ いくも、いっぽだけ。だいじな キング、のんびりと。</translation>
    </message>
    <message>
        <source>Two squares on, and one to the side. Jump, little knight! What a bumpy ride!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the knight jumps two squares along and one to the side.</extracomment>
        <translation>ふたつ すすんで、よこ ひとつ。はねる ナイトだ、ぴょんぴょこぴょん！</translation>
    </message>
    <message>
        <source>Forward, pawn, and never back. Straight to walk, and slant to snack!</source>
        <extracomment>A rhyme for a small child, said in the tale and again in games. Write two short lines that rhyme in your language, not word for word. They must tell that the pawn walks straight ahead, never goes back, and captures diagonally.</extracomment>
        <translation>ポーンは まえへ、もどらない。あるく まっすぐ、とる ななめ！</translation>
    </message>
    <message>
        <source>The big sneeze</source>
        <translation>おおきな くしゃみ</translation>
    </message>
    <message>
        <source>Tap the cloud.</source>
        <translation>くもを タッチしてね。</translation>
    </message>
    <message>
        <source>Tap me, please!</source>
        <translation>おねがい、ぼくを タッチして！</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>まっすぐ すすめ</translation>
    </message>
    <message>
        <source>Crack! Out pops Pip, a toy chick. Pip takes one long look at me and says, “Mama!” No, Pip. I am a tower.</source>
        <translation>パカッ！ でてきたのは、おもちゃの ひよこの ピップ。ぼくを じーっと みて、「ママ！」 ちがうよ、ピップ。ぼくは おしろの とうだよ。</translation>
    </message>
    <message>
        <source>Tea on the slant</source>
        <translation>ななめの おちゃかい</translation>
    </message>
    <message>
        <source>Here is Bishop, upside down in a bush. “I meant to do that,” he says. Pip looks at his feet and says, “Mama!”</source>
        <translation>ビショップが、しげみに さかさまに ささっている。「わざと やっているのです」だって。ピップは その あしを みて、「ママ！」</translation>
    </message>
    <message>
        <source>Slide Bishop to the teapot.</source>
        <translation>ビショップを ティーポットまで すべらせてね。</translation>
    </message>
    <message>
        <source>Slide the twin to the cup.</source>
        <translation>ふたごの きょうだいを カップまで すべらせてね。</translation>
    </message>
    <message>
        <source>The queen in a hurry</source>
        <translation>おおいそぎの クイーン</translation>
    </message>
    <message>
        <source>“What took you so long?” she asks the ball. “Mama!” says Pip. “You may call me Your Majesty,” says the Queen. “Yes, Mama,” says Pip.</source>
        <translation>「おそかったわね」と、クイーンは ボールに いった。「ママ！」と ピップ。「じょおうさまと およびなさい」と クイーン。「はい、ママ」と ピップ。</translation>
    </message>
    <message>
        <source>The lost slipper</source>
        <translation>きえた スリッパ</translation>
    </message>
    <message>
        <source>The long way to a carrot</source>
        <translation>にんじんまで とおまわり</translation>
    </message>
    <message>
        <source>Help Knight jump out.</source>
        <translation>ナイトを ジャンプさせて、だしてあげよう。</translation>
    </message>
    <message>
        <source>Jump for the carrot!</source>
        <translation>にんじん めがけて ジャンプ！</translation>
    </message>
    <message>
        <source>Jump again.</source>
        <translation>もういちど ジャンプ。</translation>
    </message>
    <message>
        <source>One more jump!</source>
        <translation>あと 1かい ジャンプ！</translation>
    </message>
    <message>
        <source>The smallest one</source>
        <translation>いちばんの おちびさん</translation>
    </message>
    <message>
        <source>Take the strawberry, on the slant.</source>
        <translation>ななめに すすんで、いちごを とろう。</translation>
    </message>
    <message>
        <source>Tap the hat.</source>
        <translation>ぼうしを タッチしてね。</translation>
    </message>
    <message>
        <source>Fast mail</source>
        <translation>とっきゅうびん</translation>
    </message>
    <message>
        <source>Something is in the bush. Tap it.</source>
        <translation>しげみに なにか いるよ。タッチしてね。</translation>
    </message>
    <message>
        <source>Slide me along to the village.</source>
        <translation>ぼくを むらまで すべらせてね。</translation>
    </message>
    <message>
        <source>Seven pawns and no nap</source>
        <translation>おひるねしない ポーンたち</translation>
    </message>
    <message>
        <source>Tap the soup pot.</source>
        <translation>スープの おなべを タッチしてね。</translation>
    </message>
    <message>
        <source>Ring the bell.</source>
        <translation>かねを ならそう。</translation>
    </message>
    <message>
        <source>Ding, dong! Out they all come. One of them has a noodle on his ear, and he wants to keep it.</source>
        <translation>カラン、コロン！ みんな でてきた。ひとりは みみに スパゲッティを ぶらさげている。きにいったから、とらないでって。</translation>
    </message>
    <message>
        <source>Give a pawn a big first step.</source>
        <translation>ポーンの はじめの いっぽを、おおきく すすめよう。</translation>
    </message>
    <message>
        <source>Dot, put that back! Dot puts back the flag. And the bell. And a boot, and a cake, and a sheep.</source>
        <translation>ドット、かえしなさーい！ ドットは はたを かえした。かねも かえした。それから ながぐつと、ケーキと、ひつじも。</translation>
    </message>
    <message>
        <source>“Play with us,” says Dot. “Then the pawns will be tired enough to go home.” Shall we? Hold on to your socks, or Dot will have those too.</source>
        <translation>「いっしょに あそぼうよ」と ドット。「くたくたに なれば、ポーンたちも おうちに かえるよ」 あそんじゃう？ くつしたを おさえててね。ドットに とられちゃうから。</translation>
    </message>
    <message>
        <source>A crown for Pawn</source>
        <translation>ポーンの かんむり</translation>
    </message>
    <message>
        <source>Help Pawn take a step.</source>
        <translation>ポーンを いっぽ すすめてあげよう。</translation>
    </message>
    <message>
        <source>Just one more step!</source>
        <translation>あと いっぽ！</translation>
    </message>
    <message>
        <source>A pawn who gets to the other side turns into a queen! “I told you that I was just far away,” she says.</source>
        <translation>むこうがわに ついた ポーンは、クイーンに なるんだ！ 「ほらね。とおくに いただけって、いったでしょ」</translation>
    </message>
    <message>
        <source>Dot is hiding something. Tap Dot.</source>
        <translation>ドットが なにか かくしているよ。ドットを タッチしてね。</translation>
    </message>
    <message>
        <source>Thank you. Off we go, on tiptoe. Well, Knight does her best.</source>
        <translation>ありがとう。さあ、ぬきあし さしあしで いこう。ナイトも、いちおう そのつもり。</translation>
    </message>
    <message>
        <source>Look before you grab</source>
        <translation>とる まえに よく みよう</translation>
    </message>
    <message>
        <source>Tap Bumble to say hello.</source>
        <translation>ブンブンを タッチして、あいさつしよう。</translation>
    </message>
    <message>
        <source>Slide me onto the plum pawn.</source>
        <translation>ぼくを すももの ポーンの マスへ すべらせてね。</translation>
    </message>
    <message>
        <source>Jump onto the other pawn.</source>
        <translation>もうひとつの ポーンの マスへ ジャンプしよう。</translation>
    </message>
    <message>
        <source>But I was guarding Knight! Slide me up.</source>
        <translation>でも、ぼくが ナイトを まもっていたんだ！ うえへ すべらせて。</translation>
    </message>
    <message>
        <source>Got you back! Friends look after each other. It is getting very crowded on that log.</source>
        <translation>とりかえした！ ともだちは まもりあうんだよ。まるたの うえは、もう ぎゅうぎゅうだ。</translation>
    </message>
    <message>
        <source>The best hider in the world</source>
        <translation>かくれんぼ せかいいち</translation>
    </message>
    <message>
        <source>Can you find him? Tap him.</source>
        <translation>みつけられる？ タッチしてね。</translation>
    </message>
    <message>
        <source>“I am not here,” says the Plum King. “I am a tree.” Bumble says sorry, and sits down on his top branch.</source>
        <translation>「わがはいは ここには おらん」と すももキング。「ただの き である」 ブンブンは「これは しつれい」と いって、てっぺんの えだに すわった。</translation>
    </message>
    <message>
        <source>Try to grab the key.</source>
        <translation>かぎを とってみよう。</translation>
    </message>
    <message>
        <source>Oh no. Tap the cloud.</source>
        <translation>たいへん。くもを タッチしてね。</translation>
    </message>
    <message>
        <source>Achoo! The sneeze blows the spots off the mushroom. It blows the Plum King right to the top of the mountain.</source>
        <translation>ハックション！ きのこの みずたまもようが とんでいった。すももキングも、やまの てっぺんまで とんでいった。</translation>
    </message>
    <message>
        <source>“Fast mail!” calls Sprocket. “Out of my way, or I will run you over!” We have plenty of time to get out of his way.</source>
        <translation>「とっきゅうびんでーす！」と ギア。「どいて どいて、ぶつかるよー！」 ぼくたちは、ゆーっくり どいても まにあった。</translation>
    </message>
    <message>
        <source>The snowman with a crown</source>
        <translation>かんむりの ゆきだるま</translation>
    </message>
    <message>
        <source>Up, up, up we climb. It is so cold that the tea has turned to ice. The King has one very cold foot. He still cannot think why.</source>
        <translation>うんしょ、うんしょと やまのぼり。さむくて さむくて、おちゃが こおっちゃった。キングは かたほうの あしだけ つめたい。どうしてなのか、まだ わからないんだって。</translation>
    </message>
    <message>
        <source>Who is that? Tap and see.</source>
        <translation>あれは だれ？ タッチしてみよう。</translation>
    </message>
    <message>
        <source>Tap the snowman right behind her.</source>
        <translation>ノバの すぐ うしろの ゆきだるまを タッチしてね。</translation>
    </message>
    <message>
        <source>“I am not here, either,” says the snowman. Then all his snow falls off.</source>
        <translation>「ここにも おらんぞ」と ゆきだるまが いった。そのとたん、ゆきが ぜんぶ ドサッと おちた。</translation>
    </message>
    <message>
        <source>Slide me over to my friends.</source>
        <translation>ぼくを みんなの ところへ すべらせてね。</translation>
    </message>
    <message>
        <source>Oh. That is how. I do not have to do it all alone.</source>
        <translation>あっ、そうか。ひとりで やらなくても いいんだ。</translation>
    </message>
    <message>
        <source>When a piece attacks the king, that is called check. It is like saying, “Look out, Your Majesty, here I come!”</source>
        <translation>こまが キングを ねらう ことを、チェックと いうよ。「おうさま、ごようじん！ いきますよ！」って いう ことなんだ。</translation>
    </message>
    <message>
        <source>Slide me up to the top row.</source>
        <translation>ぼくを いちばん うえの れつまで すべらせてね。</translation>
    </message>
    <message>
        <source>Help him step away.</source>
        <translation>すももキングを にがしてあげよう。</translation>
    </message>
    <message>
        <source>“You missed me,” he says, and he does a little dance. It is not a good dance.</source>
        <translation>「はずれー」と、すももキングは おどりだした。あんまり じょうずじゃ ない。</translation>
    </message>
    <message>
        <source>Slide me down, and check him again.</source>
        <translation>ぼくを したへ すべらせて、もういちど チェックしよう。</translation>
    </message>
    <message>
        <source>Check! The second way is to hide behind a friend. “Any friend will do,” says the Plum King.</source>
        <translation>チェック！ ふたつめは、なかまの うしろに かくれる こと。「だれでも よいぞ」と すももキング。</translation>
    </message>
    <message>
        <source>Slide the plum bishop in between.</source>
        <translation>すももの ビショップを あいだに いれてね。</translation>
    </message>
    <message>
        <source>Help the plum pawn capture Knight.</source>
        <translation>すももの ポーンで ナイトを とってね。</translation>
    </message>
    <message>
        <source>No way out</source>
        <translation>にげみち なし</translation>
    </message>
    <message>
        <source>Slide the Queen up two squares.</source>
        <translation>クイーンを うえへ 2マス すべらせてね。</translation>
    </message>
    <message>
        <source>Help him step into the corner.</source>
        <translation>すももキングを すみっこへ うごかしてね。</translation>
    </message>
    <message>
        <source>“Your turn, little rook,” says the Queen. Me? But I only sweep floors! “Then sweep that top row,” she says.</source>
        <translation>「さあ、ちいさな ルークの でばんよ」と クイーン。ぼく？ でも ぼく、おそうじしか できないよ！ 「では、いちばん うえの れつを おそうじなさい」</translation>
    </message>
    <message>
        <source>Slide me all the way up.</source>
        <translation>ぼくを いちばん うえまで すべらせてね。</translation>
    </message>
    <message>
        <source>Check! Can he step away? No. Can he hide behind a friend? No. Can he capture me? No, I am much too far away.</source>
        <translation>チェック！ にげられる？ ううん。なかまの うしろに かくれられる？ ううん。ぼくを とれる？ ううん、とおすぎて とどかない。</translation>
    </message>
    <message>
        <source>Tap him, and see if he can get out.</source>
        <translation>すももキングを タッチして、にげられるか みてみよう。</translation>
    </message>
    <message>
        <source>Good game</source>
        <translation>いい ゲームだったね</translation>
    </message>
    <message>
        <source>The Plum King shuts his eyes tight. “I have lost,” he says. “Here it comes. Now something terrible will happen.” We all wait.</source>
        <translation>すももキングは ぎゅっと めを つぶった。「まけた。くるぞ、くるぞ。おそろしい ことが おこるぞ」 ぼくたちは じっと まった。</translation>
    </message>
    <message>
        <source>Tap him gently.</source>
        <translation>そっと タッチしてあげてね。</translation>
    </message>
    <message>
        <source>“That is all,” says our King. “I do it every day. Then we shake hands and say, good game.” This takes a while, because kings have no hands.</source>
        <translation>「それだけじゃ」と ぼくたちの キング。「わしなど まいにち まけておる。あとは あくしゅして、いい ゲームだったね、と いうんじゃ」 これには じかんが かかった。キングには てが ないからね。</translation>
    </message>
    <message>
        <source>Now bring me the key.</source>
        <translation>さあ、かぎを ぼくに もってきてね。</translation>
    </message>
    <message>
        <source>“Good game,” says the Plum King. “Can we play again?” Yes, at the castle! But it is a long way down, and kings are so slow.</source>
        <translation>「いい ゲームだったね」と すももキング。「もういっかい やらんか？」 いいよ、おしろでね！ でも ふもとまでは とおいし、キングたちは とっても おそい。</translation>
    </message>
    <message>
        <source>Put our King on the sled.</source>
        <translation>ぼくたちの キングを そりに のせてね。</translation>
    </message>
    <message>
        <source>Down we go! It is the first time that a king has ever gone faster than a snail. We know, because we pass Sprocket on the way.</source>
        <translation>それー！ キングが かたつむりより はやく すすんだのは、これが はじめて。ほんとうだよ。とちゅうで ギアを おいこしたもの。</translation>
    </message>
    <message>
        <source>Home at last</source>
        <translation>やっと ただいま</translation>
    </message>
    <message>
        <source>Bring the key to the door.</source>
        <translation>かぎを とびらまで はこんでね。</translation>
    </message>
    <message>
        <source>Click! The door swings open. Tock writes down the time, and then the time that it took to write it down.</source>
        <translation>カチャリ！ とびらが あいた。トックは いまの じかんを ノートに かいた。それから、かくのに かかった じかんも かいた。</translation>
    </message>
    <message>
        <source>What a mess the sneeze has made! There is a cake in the fountain. There is a boot on the flag. And how did that sheep get here?</source>
        <translation>くしゃみの せいで めちゃくちゃだ！ ふんすいには ケーキ。はたの うえには ながぐつ。それに あの ひつじ、どうやって ここまで きたの？</translation>
    </message>
    <message>
        <source>Tap the sheep.</source>
        <translation>ひつじを タッチしてね。</translation>
    </message>
    <message>
        <source>Sweep away the leaves.</source>
        <translation>おちばを はこう。</translation>
    </message>
    <message>
        <source>Tonight there will be a real game. Everyone cheers. I cheer too, but only a little. I suppose that I will watch from behind my bucket.</source>
        <translation>こんやは ほんものの ゲームが あるんだ。みんなは「ばんざーい！」 ぼくも、ちいさな こえで「ばんざい」。ぼくは きっと、バケツの かげから みるだけだもの。</translation>
    </message>
    <message>
        <source>A place for everyone</source>
        <translation>みんなの いばしょ</translation>
    </message>
    <message>
        <source>“Everyone has a home on the board,” says Tock. “A light square goes in the corner by your right hand. And rooks live in the corners.”</source>
        <translation>「ボードには、みんなの おうちが あります」と トック。「みぎの てまえの すみは、あかるい マス。そして ルークの おうちは、すみっこです」</translation>
    </message>
    <message>
        <source>Put the big rook in his corner.</source>
        <translation>おおきな ルークを すみに おいてね。</translation>
    </message>
    <message>
        <source>Knights live next to the rooks, and bishops live next to the knights. Knight gets there in only eleven jumps.</source>
        <translation>ルークの となりは ナイト。ナイトの となりは ビショップ。ナイトは たった 11かいの ジャンプで ついたよ。</translation>
    </message>
    <message>
        <source>Put the Queen on her own colour.</source>
        <translation>クイーンを おなじ いろの マスに おいてね。</translation>
    </message>
    <message>
        <source>A light queen goes on a light square, to match her dress. The King goes next to her, where she can keep an eye on him.</source>
        <translation>あかるい いろの クイーンは、あかるい マス。ドレスと おそろいだね。キングは その となり。クイーンの めが とどくようにね。</translation>
    </message>
    <message>
        <source>Put the King next to the Queen.</source>
        <translation>キングを クイーンの となりに おいてね。</translation>
    </message>
    <message>
        <source>The pawns stand in front, all in a row. Our Pawn is a pawn again. Being a queen was far too much running.</source>
        <translation>ポーンは まえに、ずらりと いちれつ。ぼくたちの ポーンも、ポーンに もどったよ。クイーンは はしってばかりで、つかれちゃうんだって。</translation>
    </message>
    <message>
        <source>The plum pieces line up on the other side. Tock counts everybody. Then his alarm goes off. Somebody is missing!</source>
        <translation>すももチームは むこうがわに ならんだ。トックが みんなを かぞえる。すると、ジリリリリ！ だれか たりない！</translation>
    </message>
    <message>
        <source>Tap the empty corner.</source>
        <translation>あいている すみを タッチしてね。</translation>
    </message>
    <message>
        <source>Why is everyone looking at me? “That corner is for a rook,” says the Queen. “A brave one, who found us all and brought us home.”</source>
        <translation>どうして みんな、ぼくを みているの？ 「そこは ルークの ばしょよ」と クイーン。「みんなを みつけて つれてかえってくれた、ゆうかんな ルークのね」</translation>
    </message>
    <message>
        <source>Please, will you put me there?</source>
        <translation>おねがい、ぼくを あそこに おいてくれる？</translation>
    </message>
    <message>
        <source>I fit! I fit exactly! I was never too small at all. It is just that nobody had ever tried.</source>
        <translation>はいれた！ ぴったりだ！ ぼく、ちいさすぎる ことなんて なかったんだ。だれも ためした ことが なかっただけなんだ。</translation>
    </message>
    <message>
        <source>One real game</source>
        <translation>ほんものの ゲーム</translation>
    </message>
    <message>
        <source>The trumpets play. This is my very first real game, and my wish is coming true! Our side always goes first.</source>
        <translation>パンパカパーン！ はじめての ほんものの ゲーム。ぼくの ねがいが かなうんだ！ さきに うごくのは、いつも ぼくたちの チームだよ。</translation>
    </message>
    <message>
        <source>Move a pawn to the middle.</source>
        <translation>ポーンを まんなかへ すすめよう。</translation>
    </message>
    <message>
        <source>That is a good start. A plum pawn comes to say hello. They stand nose to nose, and both make their scary face.</source>
        <translation>いい はじめかただね。すももの ポーンが あいさつに きた。はなと はなを くっつけて、ふたりとも こわい かお。</translation>
    </message>
    <message>
        <source>Jump Knight out.</source>
        <translation>ナイトを ジャンプさせて だそう。</translation>
    </message>
    <message>
        <source>Out come the knights. Out come the bishops. I wait and wait. Rooks are very good at waiting. Is it my turn yet? Is it now?</source>
        <translation>ナイトが でていく。ビショップも でていく。ぼくは じっと まつ。ルークは まつのが とくいなんだ。ねえ、ぼくの ばん まだ？ もう いい？</translation>
    </message>
    <message>
        <source>After the game, the King says that I am the best little rook in the land. He gets ready to bend down very, very low.</source>
        <translation>ゲームの あと、キングが「おまえは くにいちばんの ちいさな ルークじゃ」と いってくれた。そして、ふかーく ふかーく おじぎを しようと している。</translation>
    </message>
    <message>
        <source>Tap the King to help him.</source>
        <translation>キングを タッチして、てつだってあげよう。</translation>
    </message>
    <message>
        <source>Plop! “My slipper!” he cries. “Who put it up there? Why did nobody tell me?” We all look at the clouds. And the clouds say: Ah. Ah.</source>
        <translation>ポトン！ 「わしの スリッパ！ だれが あんな ところに のせたんじゃ？ なぜ だれも おしえてくれんのじゃ？」 みんな、しらんぷりして くもを みた。すると くもが、ハ、ハ。</translation>
    </message>
    <message>
        <source>Not again! Hold on to your crowns! Somebody has to go up there and stop that sneeze. And I think that somebody is us.</source>
        <translation>まただ！ かんむりを おさえて！ だれかが そらへ いって、あの くしゃみを とめなくちゃ。その だれかって、きっと ぼくたちだ。</translation>
    </message>
    <message>
        <source>Up, up and away</source>
        <translation>そらへ しゅっぱつ</translation>
    </message>
    <message>
        <source>How do you get up to the sky? Knight tries jumping. She goes two up and one to the side, and lands in the fountain.</source>
        <translation>そらには どうやって いくんだろう？ ナイトが ジャンプしてみた。うえに ふたつ、よこに ひとつ。そして ふんすいに ボチャン。</translation>
    </message>
    <message>
        <source>Tap the rocket.</source>
        <translation>ロケットを タッチしてね。</translation>
    </message>
    <message>
        <source>This is Fizz, the fastest friend of all. “Hold on tight,” says Fizz. “I will count down from ten. Ten. Oh, that takes too long!”</source>
        <translation>いちばん はやい ともだち、フィズだよ。「しっかり つかまって」と フィズ。「じゅうから かぞえるよ。じゅう。ああ もう、まちきれない！」</translation>
    </message>
    <message>
        <source>Send Fizz up to the sky!</source>
        <translation>フィズを そらへ とばそう！</translation>
    </message>
    <message>
        <source>We are all up in the sky before the King has finished sitting down.</source>
        <translation>キングが「よっこらしょ」と すわりおわる まえに、もう そらに ついちゃった。</translation>
    </message>
    <message>
        <source>The ground up here is made of clouds. Pip looks up at the big, shiny moon. You know what Pip is going to say.</source>
        <translation>ここの じめんは、くもで できている。ピップが、おおきな ぴかぴかの おつきさまを みあげた。なんて いうか、もう わかるよね。</translation>
    </message>
    <message>
        <source>Tap Pip.</source>
        <translation>ピップを タッチしてね。</translation>
    </message>
    <message>
        <source>“Mama!” Then a deep, wet sniff comes from behind the biggest cloud. It sounds huge. It sounds as if it has teeth.</source>
        <translation>「ママ！」 そのとき、いちばん おおきな くもの うしろから、ズズーッと はなを すする おと。すごく おおきそう。きばも はえていそう。</translation>
    </message>
    <message>
        <source>“Maybe we should learn a few tricks first,” says Fizz. Yes, lots of tricks. Long ones. I am not scared. I always rattle like this.</source>
        <translation>「さきに、わざを すこし おぼえない？」と フィズ。うん、いっぱい おぼえよう。うんと ながいのを。こわくなんか ないよ。ぼく、いつも こんなふうに カタカタ いうんだ。</translation>
    </message>
    <message>
        <source>Slide the King two squares towards me.</source>
        <translation>キングを ぼくの ほうへ 2マス すべらせてね。</translation>
    </message>
    <message>
        <source>And I hop right over him! Me, who cannot jump! That is called castling. Now the King is safe in his corner, and he wants a bedtime story.</source>
        <translation>そして ぼくが、キングを ぴょんと とびこえる！ とべないはずの ぼくが！ これを キャスリングと いうよ。キングは すみっこで ひとあんしん。ねる まえの えほんを よんでほしいって。</translation>
    </message>
    <message>
        <source>Jump Knight in between them.</source>
        <translation>ナイトを ふたりの あいだへ ジャンプさせよう。</translation>
    </message>
    <message>
        <source>Check! Knight is after the king and the rook. “Save me!” says the rook. “Save me first!” says the Plum King.</source>
        <translation>チェック！ ナイトが キングと ルークを ねらっているよ。「たすけて！」と ルーク。「わがはいが さきだ！」と すももキング。</translation>
    </message>
    <message>
        <source>Help the Plum King step away.</source>
        <translation>すももキングを にがしてあげよう。</translation>
    </message>
    <message>
        <source>The king is safe. But they cannot both get away in one move, and the plum rook has just worked that out.</source>
        <translation>キングは たすかった。でも、1かいで ふたりとも にげるのは むり。すももの ルークも、いま それに きが ついたみたい。</translation>
    </message>
    <message>
        <source>Capture the plum rook.</source>
        <translation>すももの ルークを とろう。</translation>
    </message>
    <message>
        <source>Got one! For the first time ever, Knight is not the one who is out. She is so surprised that she goes and sits on the log anyway.</source>
        <translation>とれた！ ナイトが アウトに ならなかったのは、これが はじめて。びっくりしすぎて、やっぱり まるたに すわりに いっちゃった。</translation>
    </message>
    <message>
        <source>The last sneeze</source>
        <translation>さいごの くしゃみ</translation>
    </message>
    <message>
        <source>Here is the biggest cloud. All my friends are right behind me. A long way behind me. I take a deep breath.</source>
        <translation>これが いちばん おおきな くも。ぼくの うしろには、みんなが ついている。ずーっと うしろの ほうに。ぼくは おおきく いきを すった。</translation>
    </message>
    <message>
        <source>Pull the cloud away.</source>
        <translation>くもを どけてみよう。</translation>
    </message>
    <message>
        <source>A dragon! “I am Ember,” she sniffs. “I only wanted to watch you play. But each time that I lean down to look, my nose tickles.”</source>
        <translation>ドラゴンだ！ 「わたし、エンバー。ぐすん。みんなの ゲームが みたかっただけなの。でも、のぞきこむ たびに、はなが むずむずして」</translation>
    </message>
    <message>
        <source>What is that on her nose? Tap it.</source>
        <translation>はなの うえに あるのは なに？ タッチしてね。</translation>
    </message>
    <message>
        <source>A feather! I sweep it off with my broom. But oh no, that tickles even more. Ah. Ah. This will be the biggest sneeze of all!</source>
        <translation>とりの はねだ！ ぼくは ほうきで サッと はいた。しまった、もっと くすぐったく なっちゃった。ハ、ハ。いままでで いちばん おおきいのが くるぞ！</translation>
    </message>
    <message>
        <source>“Fast mail,” says a small voice. “Parcel for Ember.” It is Sprocket! He has come all this way, and he is just in time.</source>
        <translation>「とっきゅうびんでーす」と ちいさな こえ。「エンバーさんに おとどけものでーす」 ギアだ！ はるばる ここまで きて、ぴったり まにあったんだ。</translation>
    </message>
    <message>
        <source>Quick, open the parcel!</source>
        <translation>いそいで、こづつみを あけて！</translation>
    </message>
    <message>
        <source>It is a handkerchief, as big as a bed!</source>
        <translation>ハンカチだ。ベッドくらい おおきい！</translation>
    </message>
    <message>
        <source>Hold it up to her nose.</source>
        <translation>エンバーの はなに あててあげて。</translation>
    </message>
    <message>
        <source>Ah. Ah. Choo. It is the smallest sneeze in the world. It blows over one pawn. “Mama!” says Pip. “All right,” says Ember.</source>
        <translation>ハ、ハ、くちゅん。せかいで いちばん ちいさな くしゃみ。ポーンが ひとり、ころんと ころんだ。「ママ！」と ピップ。「ええ、いいわよ」と エンバー。</translation>
    </message>
    <message>
        <source>“Nobody ever asks me to play,” says Ember. “They say that I am too big.” I know just how that feels, the other way round. Come home with us!</source>
        <translation>「だれも あそぼうって いってくれないの」と エンバー。「おおきすぎるからって」 その きもち、よく わかる。ぼくは はんたいだったけどね。いっしょに おしろへ おいでよ！</translation>
    </message>
    <message>
        <source>So now we play every day, the big and the small, and the sheep. Sometimes we win, and sometimes we lose. We always say, good game.</source>
        <translation>それから ぼくたちは、まいにち あそんでいる。おおきい こも、ちいさい こも、ひつじもね。かつ ひも あれば、まける ひも ある。でも いつだって、「いい ゲームだったね」って いうんだ。</translation>
    </message>
    <message>
        <source>Look, the wishing star is back! Tap it.</source>
        <translation>みて、また ねがいぼしだ！ タッチしてね。</translation>
    </message>
    <message>
        <source>Take Them All</source>
        <translation>ぜんぶ とろう</translation>
    </message>
    <message>
        <source>Peep! Look out, little king!</source>
        <translation>さいしょに だれが とるか、つぎに ばつじるし、それから マスを かくよ。</translation>
    </message>
    <message>
        <source>Oopsie! I hopped too fast!</source>
        <translation>あれれ！ あわてて はねちゃった！</translation>
    </message>
    <message>
        <source>Peep! That tickles!</source>
        <translation>ピヨ！ くすぐったい！</translation>
    </message>
    <message>
        <source>I used to live in an egg!</source>
        <translation>まえは たまごに すんでたんだよ！</translation>
    </message>
    <message>
        <source>Mind my fluff! Peep, peep!</source>
        <translation>ふわふわの はね、そっとね！ ピヨピヨ！</translation>
    </message>
    <message>
        <source>Eek! You spotted my king!</source>
        <translation>きゃっ！ キングが みつかっちゃった！</translation>
    </message>
    <message>
        <source>Oops! I moved before I looked!</source>
        <translation>あっ！ みる まえに うごいちゃった！</translation>
    </message>
    <message>
        <source>Hee hee! Are you counting my spots?</source>
        <translation>うふふ！ てんてんを かぞえてるの？</translation>
    </message>
    <message>
        <source>Wheee! I have wheels for feet!</source>
        <translation>わーい！ わたしの あしは タイヤなの！</translation>
    </message>
    <message>
        <source>Ooh, a finger! May I grab it?</source>
        <translation>あっ、ゆびだ！ つかんでも いい？</translation>
    </message>
    <message>
        <source>Buzz! My king is in a flap!</source>
        <translation>ブーン！ キングが おおあわて！</translation>
    </message>
    <message>
        <source>Oops! I buzzed off too soon!</source>
        <translation>あっ！ とびだすのが はやすぎた！</translation>
    </message>
    <message>
        <source>Bzzz! You tickled my stripes!</source>
        <translation>ブブブ！ しましまが くすぐったい！</translation>
    </message>
    <message>
        <source>Are you a flower? No? Oh well!</source>
        <translation>きみは おはな？ ちがうの？ まあ いいか！</translation>
    </message>
    <message>
        <source>I hum because I forget the words!</source>
        <translation>かしを わすれたから、ブンブン うたうの！</translation>
    </message>
    <message>
        <source>Oh my. My king must wake up.</source>
        <translation>おやおや。キングを おこさなくちゃ。</translation>
    </message>
    <message>
        <source>Oh dear. For once, I hurried.</source>
        <translation>おやおや。めずらしく あわてたなあ。</translation>
    </message>
    <message>
        <source>Hee. Hee. I even giggle slowly.</source>
        <translation>ふ。ふ。わらうのも ゆっくりなんだ。</translation>
    </message>
    <message>
        <source>Knock, knock. Yes, I am home.</source>
        <translation>トン、トン。はあい、うちに いるよ。</translation>
    </message>
    <message>
        <source>I once raced a rock. It won.</source>
        <translation>いしと かけっこしたら、まけたんだ。</translation>
    </message>
    <message>
        <source>Beep, beep! My king needs help!</source>
        <translation>ピピッ！ キングを たすけなきゃ！</translation>
    </message>
    <message>
        <source>Whoops! I zoomed off too soon!</source>
        <translation>おっと！ はっしゃが はやすぎた！</translation>
    </message>
    <message>
        <source>Hey! Is that my launch button?</source>
        <translation>あれっ！ それ、はっしゃボタン？</translation>
    </message>
    <message>
        <source>Three, two, one, achoo!</source>
        <translation>さん、に、いち、ハクション！</translation>
    </message>
    <message>
        <source>Hee hee! Now I feel all fizzy!</source>
        <translation>えへへ！ からだが シュワシュワする！</translation>
    </message>
    <message>
        <source>Ring, ring! Wake up, my king!</source>
        <translation>ジリリリ！ キング、おきてください！</translation>
    </message>
    <message>
        <source>Oh my! I needed one more minute.</source>
        <translation>おやまあ！ あと いっぷん ほしかったです。</translation>
    </message>
    <message>
        <source>Tick, tock, tickle!</source>
        <translation>チク、タク、こちょこちょ！</translation>
    </message>
    <message>
        <source>Is it snack time? It always is!</source>
        <translation>おやつの じかん？ いつだって そうです！</translation>
    </message>
    <message>
        <source>Cuckoo! Oh, pardon me.</source>
        <translation>ポッポー！ おっと、しつれい。</translation>
    </message>
    <message>
        <source>Oh, my stars! You found my king!</source>
        <translation>まあ、おほしさま！ キングが みつかっちゃった！</translation>
    </message>
    <message>
        <source>Oops! I was looking at the moon.</source>
        <translation>あっ！ おつきさまを みてたの。</translation>
    </message>
    <message>
        <source>Ooh! Your finger looks huge from here!</source>
        <translation>わあ！ ゆびが すごく おおきく みえる！</translation>
    </message>
    <message>
        <source>Twinkle, twinkle, that tickles!</source>
        <translation>きらきら、くすぐったい！</translation>
    </message>
    <message>
        <source>Boop! Is that a shooting star?</source>
        <translation>つん！ いまの、ながれぼし？</translation>
    </message>
    <message>
        <source>Oho! You dare to chase my king!</source>
        <translation>あら！ わたしの キングを おいかけるのね！</translation>
    </message>
    <message>
        <source>Hmm. I had smoke in my eyes.</source>
        <translation>あらら。けむりが めに はいったわ。</translation>
    </message>
    <message>
        <source>Ho, ho! Even dragons are ticklish.</source>
        <translation>ほほほ！ ドラゴンだって くすぐったいのよ。</translation>
    </message>
    <message>
        <source>Careful! When I sneeze, I make toast.</source>
        <translation>きを つけて！ くしゃみで パンが やけるわよ。</translation>
    </message>
    <message>
        <source>Roar! That is dragon for hello.</source>
        <translation>ガオー！ ドラゴンの ことばで「こんにちは」よ。</translation>
    </message>
    <message>
        <source>The light queen starts on a light square. Tap it.</source>
        <translation>あかるい いろの クイーンは、あかるい マスから はじめるよ。その マスを タッチしてね。</translation>
    </message>
    <message>
        <source>The dark queen starts on a dark square. Tap it.</source>
        <translation>くらい いろの クイーンは、くらい マスから はじめるよ。その マスを タッチしてね。</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>あそびば</translation>
    </message>
    <message>
        <source>Capture them all!</source>
        <translation>ぜんぶ とろう！</translation>
    </message>
    <message>
        <source>Tap all that this piece can capture!</source>
        <translation>この こまで とれる ものを ぜんぶ タッチしよう！</translation>
    </message>
    <message>
        <source>Tap your piece that is in danger!</source>
        <translation>あぶない じぶんの こまを タッチしよう！</translation>
    </message>
    <message>
        <source>Where does this piece give check?</source>
        <translation>この こまは どこで チェックできる？</translation>
    </message>
    <message>
        <source>Where does this piece give checkmate?</source>
        <translation>この こまは どこで チェックメイトできる？</translation>
    </message>
    <message>
        <source>Attack two big pieces at once in a game, from a safe square.</source>
        <translation>ゲームで、あんぜんな マスから つよい こまを 2つ いちどに ねらおう。</translation>
    </message>
    <message>
        <source>Pin a big piece in a game, from a safe square.</source>
        <translation>ゲームで、あんぜんな マスから つよい こまを ピンしよう。</translation>
    </message>
    <message>
        <source>Skewer two big pieces in a game, from a safe square.</source>
        <translation>ゲームで、あんぜんな マスから つよい こま 2つを スキュアしよう。</translation>
    </message>
    <message>
        <source>In a game, move a piece aside, so that another one attacks a big piece.</source>
        <translation>ゲームで こまを どかして、べつの こまで つよい こまを ねらおう。</translation>
    </message>
    <message>
        <source>In a game, checkmate a king who is stuck behind his own pawns.</source>
        <translation>ゲームで、じぶんの ポーンの うしろから でられない キングを チェックメイトしよう。</translation>
    </message>
    <message>
        <source>Give checkmate with a knight in a game.</source>
        <translation>ゲームで、ナイトで チェックメイトしよう。</translation>
    </message>
    <message>
        <source>Fall far behind in a game, and still catch the king.</source>
        <translation>ゲームで おおきく まけていても、キングを つかまえよう。</translation>
    </message>
    <message>
        <source>Finish another game after you lose one.</source>
        <translation>まけた あとに、もう いちど さいごまで あそぼう。</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>ひつじ</translation>
    </message>
    <message>
        <source>Baa! What broom?</source>
        <translation>メエー！ ほうきって、なんの こと？</translation>
    </message>
    <message>
        <source>The Plum King</source>
        <translation>すももキング</translation>
    </message>
    <message>
        <source>I am not here. I am a lamp.</source>
        <translation>わがはいは ここには おらん。ただの ランプで ある。</translation>
    </message>
    <message>
        <source>A kite</source>
        <translation>たこあげの たこ</translation>
    </message>
    <message>
        <source>A duck pond</source>
        <translation>あひるの いけ</translation>
    </message>
    <message>
        <source>A ball</source>
        <translation>ボール</translation>
    </message>
    <message>
        <source>A butterfly</source>
        <translation>ちょうちょ</translation>
    </message>
    <message>
        <source>A teapot</source>
        <translation>ティーポット</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>おはな</translation>
    </message>
    <message>
        <source>An umbrella</source>
        <translation>かさ</translation>
    </message>
    <message>
        <source>A fountain</source>
        <translation>ふんすい</translation>
    </message>
    <message>
        <source>A pumpkin</source>
        <translation>かぼちゃ</translation>
    </message>
    <message>
        <source>A bell</source>
        <translation>かね</translation>
    </message>
    <message>
        <source>A balloon</source>
        <translation>ききゅう</translation>
    </message>
    <message>
        <source>A scarecrow</source>
        <translation>かかし</translation>
    </message>
    <message>
        <source>An apple tree</source>
        <translation>りんごの き</translation>
    </message>
    <message>
        <source>A sled</source>
        <translation>そり</translation>
    </message>
    <message>
        <source>A snowman</source>
        <translation>ゆきだるま</translation>
    </message>
    <message>
        <source>An owl</source>
        <translation>ふくろう</translation>
    </message>
    <message>
        <source>Cookies</source>
        <translation>クッキー</translation>
    </message>
    <message>
        <source>On a real board, let a grown-up put out raisins. Fetch them with your rook!</source>
        <translation>ほんものの ボードに、おうちの ひとに レーズンを おいてもらおう。ルークで とりに いってね！</translation>
    </message>
    <message>
        <source>On a real board, race a grown-up&apos;s knight to the far side!</source>
        <translation>ほんものの ボードで、おうちの ひとの ナイトと むこうがわまで きょうそうしよう！</translation>
    </message>
    <message>
        <source>On a real board, play Pawn Race with a grown-up!</source>
        <translation>ほんものの ボードで、おうちの ひとと 「ポーンの かけっこ」を しよう！</translation>
    </message>
    <message>
        <source>On a real board, play Capture the King with a grown-up!</source>
        <translation>ほんものの ボードで、おうちの ひとと 「キングとり」を しよう！</translation>
    </message>
    <message>
        <source>On a real board, trap a grown-up&apos;s king with your two rooks!</source>
        <translation>ほんものの ボードで、おうちの ひとの キングを 2つの ルークで おいつめよう！</translation>
    </message>
    <message>
        <source>On a real board, show a grown-up where every piece lives!</source>
        <translation>ほんものの ボードで、どの こまが どこに すんでいるか、おうちの ひとに おしえてあげよう！</translation>
    </message>
    <message>
        <source>On a real board, play a whole game with a grown-up!</source>
        <translation>ほんものの ボードで、おうちの ひとと さいごまで チェスを しよう！</translation>
    </message>
    <message>
        <source>Rook Round-up</source>
        <translation>ルークを つかまえろ</translation>
    </message>
    <message>
        <source>Bishop Tag</source>
        <translation>ビショップ おにごっこ</translation>
    </message>
    <message>
        <source>Queen on the Run</source>
        <translation>にげろ クイーン</translation>
    </message>
    <message>
        <source>King Race</source>
        <translation>キングの かけっこ</translation>
    </message>
    <message>
        <source>Knights and the Flag</source>
        <translation>ナイトの はたとり</translation>
    </message>
    <message>
        <source>Past the King</source>
        <translation>キングを すりぬけろ</translation>
    </message>
    <message>
        <source>Half an Army</source>
        <translation>はんぶん チーム</translation>
    </message>
    <message>
        <source>Somebody is upside down in a bush. Who can it be?</source>
        <translation>しげみの なかで、だれかが さかさまに なっているよ。だれかな？</translation>
    </message>
    <message>
        <source>Somebody is in a great hurry. Who can it be?</source>
        <translation>だれかが おおいそぎで はしっているよ。だれかな？</translation>
    </message>
    <message>
        <source>I can hear snoring. Who can it be?</source>
        <translation>いびきが きこえるよ。だれかな？</translation>
    </message>
    <message>
        <source>I can hear a very tiny voice. Who can it be?</source>
        <translation>ちいさな ちいさな こえが きこえるよ。だれかな？</translation>
    </message>
    <message>
        <source>Something is splashing in the soup pot!</source>
        <translation>スープの おなべで、なにかが バシャバシャ しているよ！</translation>
    </message>
    <message>
        <source>Dot has grabbed something new. What can it be?</source>
        <translation>ドットが また なにか とってきたよ。なにかな？</translation>
    </message>
    <message>
        <source>Something is buzzing in the dark forest!</source>
        <translation>くらい もりで、なにかが ブーンと とんでいるよ！</translation>
    </message>
    <message>
        <source>Why does that snowman have a crown?</source>
        <translation>あの ゆきだるま、どうして かんむりを かぶっているのかな？</translation>
    </message>
    <message>
        <source>The Queen has a secret plan!</source>
        <translation>クイーンには ひみつの さくせんが あるんだって！</translation>
    </message>
    <message>
        <source>We are nearly home. Who is guarding the door?</source>
        <translation>もうすぐ おうちだよ。もんばんを しているのは だれかな？</translation>
    </message>
    <message>
        <source>The King and I have a trick to show you!</source>
        <translation>キングと ぼくの わざを みせてあげる！</translation>
    </message>
    <message>
        <source>Pip is waiting to play a real game of chess!</source>
        <translation>ピップが、ほんものの チェスを しようって まっているよ！</translation>
    </message>
    <message>
        <source>How shall we get up to the sky?</source>
        <translation>どうやって そらまで いこうか？</translation>
    </message>
    <message>
        <source>cup</source>
        <translation>カップ</translation>
    </message>
    <message>
        <source>Fetch the cup!</source>
        <translation>カップを とってこよう！</translation>
    </message>
    <message>
        <source>Fetch the cups!</source>
        <translation>カップを あつめよう！</translation>
    </message>
    <message>
        <source>Each bishop has its own colour. Fetch the cups!</source>
        <translation>ビショップは それぞれ とおる いろが きまっているよ。カップを あつめよう！</translation>
    </message>
    <message>
        <source>Go and fetch, but keep off the guarded squares!</source>
        <translation>ねらわれている マスは よけて、とりに いこう！</translation>
    </message>
    <message>
        <source>Look before you capture! One pawn guards the other, so the rook takes the guard first.</source>
        <translation>とる まえに よく みよう！ ポーンが なかまを まもっているね。だから ルークは、まもっている ほうを さきに とるよ。</translation>
    </message>
    <message>
        <source>The king takes two steps, and the rook hops over him. Neither may have moved before.</source>
        <translation>キングが 2マス すすんで、ルークが とびこえるよ。どちらも まだ うごいていない ときだけ できるんだ。</translation>
    </message>
    <message>
        <source>The rook attacks the king. That is check! He must get safe right away.</source>
        <translation>ルークが キングを ねらったよ。これが チェック！ キングは すぐに みを まもらなくちゃ。</translation>
    </message>
    <message>
        <source>The king is in check, and there is no way out. That is checkmate, and it wins!</source>
        <translation>キングが チェックされて、どうやっても たすからない。これが チェックメイト。した ほうの かちだよ！</translation>
    </message>
    <message>
        <source>Count before you capture. With two attackers against one guard, you capture last.</source>
        <translation>とる まえに かぞえよう。ねらう こまが 2つで、まもる こまが 1つなら、さいごに とるのは きみだよ。</translation>
    </message>
    <message>
        <source>One piece steps aside, and the piece behind it attacks. That is a discovered attack!</source>
        <translation>こまが ひとつ どくと、うしろの こまが あいてを ねらうよ。これが ディスカバード アタック！</translation>
    </message>
    <message>
        <source>A pawn rushes past yours. Right away, you may capture it on the square it skipped: en passant!</source>
        <translation>あいての ポーンが かけぬけていくよ。その すぐ あとなら、とおりすぎた マスで とれるんだ。これが アンパッサン！</translation>
    </message>
    <message>
        <source>A fork attacks two pieces at once. Only one of them can run away.</source>
        <translation>2つの こまを いちどに ねらうのが、フォーク。にげられるのは かたほうだけだよ。</translation>
    </message>
    <message>
        <source>pillow</source>
        <translation>まくら</translation>
    </message>
    <message>
        <source>Fetch the pillow!</source>
        <translation>まくらを とってこよう！</translation>
    </message>
    <message>
        <source>Fetch the pillows!</source>
        <translation>まくらを あつめよう！</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>にんじん</translation>
    </message>
    <message>
        <source>Gallop to the carrot!</source>
        <translation>にんじんまで パカパカ いこう！</translation>
    </message>
    <message>
        <source>Gallop to the carrots!</source>
        <translation>パカパカ はしって、にんじんを あつめよう！</translation>
    </message>
    <message>
        <source>Two rooks climb like feet on a ladder. One guards a row, and the other gives check.</source>
        <translation>2つの ルークが、はしごを のぼる あしみたいに すすむよ。ひとつが れつを みはって、もうひとつが チェックするんだ。</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. This king is stuck behind his own pawns.</source>
        <translation>なんども でてくる チェックメイトの かたちが あるよ。この キングは、じぶんの ポーンの うしろから でられないね。</translation>
    </message>
    <message>
        <source>Bring out each knight and bishop once, and let your queen wait. Theirs comes too early, and is chased.</source>
        <translation>ナイトと ビショップを 1かいずつ だして、クイーンは まだ まっていてね。あいての クイーンは はやく ですぎて、おいかけられちゃうよ。</translation>
    </message>
    <message>
        <source>Stand face to face, one square apart, and the other king must give way. That is the opposition.</source>
        <translation>1マス あけて むかいあうと、あいての キングは みちを ゆずるしか ないんだ。これが オポジションだよ。</translation>
    </message>
    <message>
        <source>Picture a big square from the pawn to the end. A king who steps into it catches the pawn.</source>
        <translation>ポーンから ボードの はしまで、おおきな ましかくを おもいうかべよう。キングが その なかに はいれたら、ポーンに おいつけるよ。</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>いちご</translation>
    </message>
    <message>
        <source>Fetch the strawberry!</source>
        <translation>いちごを とってこよう！</translation>
    </message>
    <message>
        <source>Take two steps at once!</source>
        <translation>いっきに 2マス すすもう！</translation>
    </message>
    <message>
        <source>A pawn never goes back. Fetch the strawberries!</source>
        <translation>ポーンは うしろに もどれないよ。いちごを あつめよう！</translation>
    </message>
    <message>
        <source>Fetch the strawberries!</source>
        <translation>いちごを あつめよう！</translation>
    </message>
    <message>
        <source>Capture to get around the pumpkin!</source>
        <translation>こまを とって、かぼちゃを よけよう！</translation>
    </message>
    <message>
        <source>Look at the arrow. May your king step there?</source>
        <translation>やじるしを みてね。きみの キングは そこへ すすめるかな？</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>ケーキ</translation>
    </message>
    <message>
        <source>Fetch the cake!</source>
        <translation>ケーキを とってこよう！</translation>
    </message>
    <message>
        <source>Fetch the cakes!</source>
        <translation>ケーキを あつめよう！</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>たまご</translation>
    </message>
    <message>
        <source>Slide to the broom!</source>
        <translation>ほうきまで すべっていこう！</translation>
    </message>
    <message>
        <source>broom</source>
        <translation>ほうき</translation>
    </message>
    <message>
        <source>Fetch the egg!</source>
        <translation>たまごを とってこよう！</translation>
    </message>
    <message>
        <source>Fetch the eggs!</source>
        <translation>たまごを あつめよう！</translation>
    </message>
    <message>
        <source>A piece in danger can run, or a friend can protect it. Here the pawn protects the knight.</source>
        <translation>あぶない こまは、にげても いいし、なかまに まもってもらっても いいよ。ここでは ポーンが ナイトを まもるんだ。</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. Each queen stands on her own colour.</source>
        <translation>すみに ルーク、つぎに ナイト、その つぎに ビショップ。クイーンは じぶんと おなじ いろの マスに おくよ。</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece. When it steps aside, you capture the one behind it.</source>
        <translation>スキュアは、つよい こまを ねらう わざ。その こまが よけたら、うしろの こまを とるよ。</translation>
    </message>
    <message>
        <source>Every square has a name: the letter below it, then the number beside it. The rook slides to e4.</source>
        <translation>どの マスにも なまえが あるよ。したの アルファベット、つぎに よこの すうじ。ルークは e4へ すべるよ。</translation>
    </message>
    <message>
        <source>The king is not in check, but nothing can move. That is stalemate, and nobody wins.</source>
        <translation>キングは チェックされていないけど、どの こまも うごけないね。これが ステイルメイト。どちらの かちでも ないよ。</translation>
    </message>
    <message>
        <source>Look out! Queen and bishop aim beside the king: the four-move checkmate. A pawn steps in the way.</source>
        <translation>あぶない！ クイーンと ビショップが キングの そばを ねらっているよ。4かいで チェックメイトする わなだ。ポーンが みちを ふさぐよ。</translation>
    </message>
    <message>
        <source>A pawn is worth 1, a knight or bishop 3, a rook 5, and the queen 9.</source>
        <translation>ポーンは 1てん。ナイトと ビショップは 3てん、ルークは 5てん、クイーンは 9てん。</translation>
    </message>
    <message>
        <source>There are three ways out of check. Block it. Capture the attacker. Move the king away!</source>
        <translation>チェックから たすかる ほうほうは 3つ。みちを ふさぐ。ねらっている こまを とる。キングが にげる！</translation>
    </message>
    <message>
        <source>Go and fetch!</source>
        <translation>とりに いこう！</translation>
    </message>
    <message>
        <source>Find a safe way there!</source>
        <translation>あそこまでの あんぜんな みちを みつけよう！</translation>
    </message>
    <message>
        <source>Win Bishop Tag twice.</source>
        <translation>「ビショップ おにごっこ」で 2かい かとう。</translation>
    </message>
    <message>
        <source>Win Queen on the Run twice.</source>
        <translation>「にげろ クイーン」で 2かい かとう。</translation>
    </message>
    <message>
        <source>Win the King Race twice.</source>
        <translation>「キングの かけっこ」で 2かい かとう。</translation>
    </message>
    <message>
        <source>Win Past the King twice.</source>
        <translation>「キングを すりぬけろ」で 2かい かとう。</translation>
    </message>
    <message>
        <source>My first games</source>
        <translation>はじめての ゲーム</translation>
    </message>
    <message>
        <source>Play three games to their end.</source>
        <translation>ゲームを 3かい、さいごまで やろう。</translation>
    </message>
    <message>
        <source>Collect 120 stars in lessons and puzzles.</source>
        <translation>れんしゅうと パズルで、ほしを 120こ あつめよう。</translation>
    </message>
    <message>
        <source>Collect 400 stars in lessons and puzzles.</source>
        <translation>れんしゅうと パズルで、ほしを 400こ あつめよう。</translation>
    </message>
    <message>
        <source>Win a Pawn Race twice.</source>
        <translation>「ポーンの かけっこ」で 2かい かとう。</translation>
    </message>
    <message>
        <source>Solve twenty tasks that you missed at first.</source>
        <translation>はじめは できなかった もんだいを 20もん とこう。</translation>
    </message>
    <message>
        <source>I am the little rook. I am too small for chess, so I sweep. I wish for one real game! But what is that noise? Ah. Ah.</source>
        <translation>ぼくは ちいさな ルーク。チェスを するには ちいさすぎるから、おそうじがかり。いちどで いいから、ほんものの ゲームに でたいなあ！ あれ、なんの おと？ ハ、ハ。</translation>
    </message>
    <message>
        <source>Achoo! It is the biggest sneeze in the world. Away go all the pieces. Away goes my broom!</source>
        <translation>ハックション！ せかいで いちばん おおきな くしゃみだ。こまが みーんな とんでいく。ぼくの ほうきも とんでいく！</translation>
    </message>
    <message>
        <source>My broom! Oh no, it is night already! It is very dark, and it smells of soap.</source>
        <translation>ぼくの ほうきだ！ たいへん、もう よるだ！ まっくらで、なんだか せっけんの においが する。</translation>
    </message>
    <message>
        <source>Oh. That was my bucket. Will you help me find all the pieces? Look, an egg. Why is it ticking?</source>
        <translation>なあんだ。ぼくの バケツだった。こまの みんなを、いっしょに さがしてくれる？ みて、たまごだ。どうして カチカチ いっているんだろう？</translation>
    </message>
    <message>
        <source>Slide me up to it.</source>
        <translation>ぼくを たまごまで すべらせてね。</translation>
    </message>
    <message>
        <source>Slide me to the sheep.</source>
        <translation>ぼくを ひつじの ところへ すべらせてね。</translation>
    </message>
    <message>
        <source>Rooks cannot jump. I wave my broom at the sheep. The sheep thinks about it. Then the sheep eats my broom.</source>
        <translation>ルークは とびこえられない。ぼくは ひつじに ほうきを ふった。ひつじは ちょっと かんがえた。それから、ほうきを たべちゃった。</translation>
    </message>
    <message>
        <source>A basket of eggs</source>
        <translation>かご いっぱいの たまご</translation>
    </message>
    <message>
        <source>What a lot of eggs! Pip calls each one Mama.</source>
        <translation>たまごが いっぱい！ ピップは どの たまごにも 「ママ」って いっているよ。</translation>
    </message>
    <message>
        <source>Fetch one more!</source>
        <translation>もう ひとつ とってこよう！</translation>
    </message>
    <message>
        <source>Pull him out!</source>
        <translation>ひっぱりだそう！</translation>
    </message>
    <message>
        <source>Pop! Bishop needs a cup of tea. He only slides on the slant.</source>
        <translation>スポン！ ビショップは おちゃが のみたいんだって。すすむのは いつも ななめ。</translation>
    </message>
    <message>
        <source>But the cup is on a dark square. He can never, ever land on it. Here comes his twin!</source>
        <translation>でも カップは くらい マスの うえ。どうしたって たどりつけない。そこへ ふたごの きょうだいが やってきた！</translation>
    </message>
    <message>
        <source>So one has all the tea, and one has the cup. It is always a very long tea party.</source>
        <translation>ひとりは おちゃだけ、ひとりは カップだけ。だから おちゃかいは、いつまでたっても おわらない。</translation>
    </message>
    <message>
        <source>Cups for everyone</source>
        <translation>みんなの カップ</translation>
    </message>
    <message>
        <source>So many cups! Now everyone can come to tea.</source>
        <translation>カップが いっぱい！ これで みんなを おちゃかいに よべるね。</translation>
    </message>
    <message>
        <source>Something zooms past. It is the Queen, and she is in a hurry!</source>
        <translation>なにかが ビューンと とおりすぎた。クイーンだ！ おおいそぎなんだって。</translation>
    </message>
    <message>
        <source>Slide her to the umbrella.</source>
        <translation>クイーンを かさまで すべらせてね。</translation>
    </message>
    <message>
        <source>She can go straight, like me, and on the slant, like Bishop.</source>
        <translation>クイーンは、ぼくみたいに まっすぐにも、ビショップみたいに ななめにも すべれるんだ。</translation>
    </message>
    <message>
        <source>Now to the cake!</source>
        <translation>つぎは ケーキへ！</translation>
    </message>
    <message>
        <source>The Queen is so quick that she can play catch all by herself.</source>
        <translation>クイーンは とっても はやいから、ひとりで キャッチボールが できるんだ。</translation>
    </message>
    <message>
        <source>Tap the ball.</source>
        <translation>ボールを タッチしてね。</translation>
    </message>
    <message>
        <source>Cake for the Queen</source>
        <translation>クイーンの ケーキ</translation>
    </message>
    <message>
        <source>Cake for everyone! But where is the King? “He cannot have gone far,” she says. “He never has.”</source>
        <translation>みんなで ケーキだ！ ところで、キングは どこ？ 「とおくへは いっていないはずよ」と クイーン。「いった ことが ないもの」</translation>
    </message>
    <message>
        <source>We hear snoring. The King has slept through the whole sneeze!</source>
        <translation>グーグー、いびきが きこえる。キングは くしゃみの あいだ、ずっと ねていたんだ！</translation>
    </message>
    <message>
        <source>Wake him up!</source>
        <translation>おこしてあげよう！</translation>
    </message>
    <message>
        <source>“Is it lunch?” he asks. “And who has taken my slipper?” Hush, do not tell.</source>
        <translation>「おひるごはんかね？」と キング。「わしの スリッパを とったのは だれじゃ？」 しーっ、ないしょだよ。</translation>
    </message>
    <message>
        <source>Help him take one step.</source>
        <translation>いっぽ あるかせてあげよう。</translation>
    </message>
    <message>
        <source>“What a long walk!” he says. “Are we nearly there?”</source>
        <translation>「ずいぶん あるいたのう！」と キング。「そろそろ つくかね？」</translation>
    </message>
    <message>
        <source>One more step!</source>
        <translation>もう いっぽ！</translation>
    </message>
    <message>
        <source>He looks for his slipper under the sheep. The sheep tries not to laugh.</source>
        <translation>キングは ひつじの したを のぞいて、スリッパを さがした。ひつじは わらうのを がまんしている。</translation>
    </message>
    <message>
        <source>Now to the pillow!</source>
        <translation>つぎは まくらへ！</translation>
    </message>
    <message>
        <source>Three whole steps! The King is the most important piece, so we keep him safe. Even when he snores.</source>
        <translation>なんと 3ぽも！ キングは いちばん だいじな こま。だから まもってあげようね。いびきを かいていてもね。</translation>
    </message>
    <message>
        <source>A pile of pillows</source>
        <translation>まくらの やま</translation>
    </message>
    <message>
        <source>So many pillows! The King wants to try every one.</source>
        <translation>まくらが いっぱい！ キングは ぜんぶ ためしてみたいんだって。</translation>
    </message>
    <message>
        <source>It is Knight! “She is stuck for ever,” says Bishop. “Nobody can get past a sheep.”</source>
        <translation>ナイトだ！ 「もう いっしょう でられませんな」と ビショップ。「ひつじを こえられる ものなど、いませんから」</translation>
    </message>
    <message>
        <source>Knight can jump over anyone! Now she sees a carrot, right next to her.</source>
        <translation>ナイトは だれでも とびこえられる！ おや、すぐ となりに にんじんを みつけたよ。</translation>
    </message>
    <message>
        <source>Oops. Knight cannot take one small step. It takes her half the night to get into bed.</source>
        <translation>おっと。ナイトは、ちょこっと いっぽが できないんだ。ベッドに はいるのにも、よなかまで かかるんだって。</translation>
    </message>
    <message>
        <source>Missed again! The carrot is starting to feel quite safe.</source>
        <translation>また はずれ！ にんじんは すっかり あんしんしている。</translation>
    </message>
    <message>
        <source>Crunch! Three jumps, to go one square. “And that was the short way,” says Knight.</source>
        <translation>ポリポリ！ となりの マスへ いくのに、ジャンプ 3かい。「これでも ちかみちなのよ」と ナイト。</translation>
    </message>
    <message>
        <source>A basket of carrots</source>
        <translation>かご いっぱいの にんじん</translation>
    </message>
    <message>
        <source>Knight shares out your carrots: one for me, and the rest for her.</source>
        <translation>ナイトが きみの にんじんを わけてくれるよ。ぼくに 1ぽん、のこりは ぜんぶ ナイトの ぶん。</translation>
    </message>
    <message>
        <source>It is Pawn, and she is tiny. “I am not small,” she says. “I am just far away.”</source>
        <translation>ポーンだ。とっても ちいさい。「ちいさくないもん」と ポーン。「とおくに いるだけだもん」</translation>
    </message>
    <message>
        <source>Her first step can be two squares!</source>
        <translation>はじめの いっぽは、2マス すすめるよ！</translation>
    </message>
    <message>
        <source>A pumpkin is in the way. She makes her scary face. The pumpkin does not care.</source>
        <translation>かぼちゃが とおせんぼ。ポーンは こわい かおを してみた。かぼちゃは しらんぷり。</translation>
    </message>
    <message>
        <source>Yum! Oh dear, she has left her hat at the start.</source>
        <translation>おいしい！ あらら、スタートに ぼうしを わすれてきちゃった。</translation>
    </message>
    <message>
        <source>Pawns never go back, so the sheep gets a new hat. “On the other side, I will have a crown,” says Pawn.</source>
        <translation>ポーンは うしろに もどれない。だから ぼうしは、ひつじの ものに なった。「むこうがわに ついたら、かんむりを かぶるんだもん」と ポーン。</translation>
    </message>
    <message>
        <source>A basket of strawberries</source>
        <translation>かご いっぱいの いちご</translation>
    </message>
    <message>
        <source>Your strawberries are bigger than Pawn. “They are not big,” she says. “They are just very near.”</source>
        <translation>きみの いちごは ポーンより おおきいね。「おおきくないもん」と ポーン。「すごく ちかくに あるだけだもん」</translation>
    </message>
    <message>
        <source>You found us all! No chick has ever had so many mamas.</source>
        <translation>きみが みんなを みつけてくれたね！ こんなに ママが おおい ひよこは、ほかに いないよ。</translation>
    </message>
    <message>
        <source>It is Sprocket the snail. “Fast mail!” he says. “For someone up in the sky.”</source>
        <translation>かたつむりの ギアだ。「とっきゅうびんでーす！」と ギア。「そらの うえまで おとどけなんだ」</translation>
    </message>
    <message>
        <source>Send him on his way!</source>
        <translation>みおくってあげよう！</translation>
    </message>
    <message>
        <source>Goodbye, Sprocket! We wave. We have lunch. We wave again. He has almost reached the flower.</source>
        <translation>いってらっしゃい、ギア！ ぼくたちは てを ふった。おひるを たべた。また てを ふった。ギアは もうすぐ、そこの おはなに つきそうだ。</translation>
    </message>
    <message>
        <source>Then we hear a bell, and a crash, and a lot of shouting.</source>
        <translation>そのとき、なにか きこえてきた。カーン、ガッシャーン、わあわあ きゃあきゃあ。</translation>
    </message>
    <message>
        <source>That is the sound of seven pawns who have not had their nap. Come on!</source>
        <translation>あれは おひるねを していない、7にんの ポーンの おとだ。いこう！</translation>
    </message>
    <message>
        <source>There is a pawn on the roof. There is a pawn in the well. Where is the next one?</source>
        <translation>やねの うえにも ポーン。いどの なかにも ポーン。つぎは どこかな？</translation>
    </message>
    <message>
        <source>He thought it was a bath! The pawns will not come home. They only want to race.</source>
        <translation>おふろだと おもったんだって！ ポーンたちは おうちに かえらない。かけっこが したいんだ。</translation>
    </message>
    <message>
        <source>Here is Dot, to start the race. Dot loves to grab things. She has just grabbed the finish flag.</source>
        <translation>よーいどんの かかりは、ドットだよ。ドットは なんでも とるのが だいすき。ほら、もう ゴールの はたを とっちゃった。</translation>
    </message>
    <message>
        <source>Dot grabs the cards</source>
        <translation>ドットが とった カード</translation>
    </message>
    <message>
        <source>Dot has grabbed some cards! This one says that Knight must jump twice.</source>
        <translation>ドットが カードを とってきた！ この カードは、「ナイトで 2かい ジャンプ」だって。</translation>
    </message>
    <message>
        <source>Help Knight jump.</source>
        <translation>ナイトを ジャンプさせてね。</translation>
    </message>
    <message>
        <source>That is one jump.</source>
        <translation>これで 1かい。</translation>
    </message>
    <message>
        <source>Do what your card shows, and you win a crown. Dot, put that back!</source>
        <translation>カードの とおりに できたら、かんむりが もらえるよ。ドット、かえしなさーい！</translation>
    </message>
    <message>
        <source>Everyone is worn out, but our own little Pawn is still going.</source>
        <translation>みんな くたくた。でも、ぼくたちの ちいさな ポーンは まだ あるいている。</translation>
    </message>
    <message>
        <source>“You are too small,” someone calls. So I shout, “Keep going, Pawn!”</source>
        <translation>「ちいさいから むりだよ」と、だれかが いった。だから ぼくは さけんだ。「がんばれ、ポーン！」</translation>
    </message>
    <message>
        <source>The King looks at both queens. Now there are two of them to tell him to hurry up.</source>
        <translation>キングは ふたりの クイーンを みた。「はやく しなさい」って いう ひとが、ふたりに ふえちゃった。</translation>
    </message>
    <message>
        <source>Footprints! The Plum King has the key to the castle, and he went into the forest.</source>
        <translation>あしあとだ！ すももキングは おしろの かぎを もったまま、もりへ いったんだね。</translation>
    </message>
    <message>
        <source>Put the footprints back.</source>
        <translation>あしあとを もとに もどしてね。</translation>
    </message>
    <message>
        <source>Here is Bumble the bee, who cannot see very far. “Good morning, Your Majesty,” says Bumble, to a mushroom.</source>
        <translation>みつばちの ブンブンだ。とおくが よく みえないんだ。「おはようございます、おうさま」って、きのこに あいさつしている。</translation>
    </message>
    <message>
        <source>“The plum pieces are playing tag. If one lands on your square, you must sit on the log.”</source>
        <translation>「すももチームが おにごっこを しているよ。じぶんの マスに はいられたら、まるたに すわって まつんだ」</translation>
    </message>
    <message>
        <source>That is called capturing, and we can do it too.</source>
        <translation>これを 「こまを とる」って いうんだ。ぼくたちにも できるよ。</translation>
    </message>
    <message>
        <source>Got you! He does not mind, because the log has cookies. Now Knight sees another pawn.</source>
        <translation>つかまえた！ でも ポーンは へいき。まるたには クッキーが あるからね。こんどは ナイトが べつの ポーンを みつけたよ。</translation>
    </message>
    <message>
        <source>Oh dear. The plum rook was guarding it. Always look before you grab! Knight says that she only did it for the cookies.</source>
        <translation>あらら。すももの ルークが まもっていたんだ。とる まえには、よく みようね！ ナイトは 「クッキーが たべたかっただけよ」だって。</translation>
    </message>
    <message>
        <source>The Plum King says that he is the best hider in the whole world.</source>
        <translation>すももキングは、かくれんぼなら せかいいちだって、じぶんで いっているんだ。</translation>
    </message>
    <message>
        <source>May we have the key? “No,” he says. “At home we will play chess. And I might lose!”</source>
        <translation>かぎを くださいな。「いやだ」と すももキング。「かえったら チェスを するだろう。まけるかも しれんではないか！」</translation>
    </message>
    <message>
        <source>He runs away as fast as a king can. One step. One more step. Then we hear it again. Ah. Ah.</source>
        <translation>すももキングは ぜんそくりょくで にげだした。いっぽ。また いっぽ。そのとき、また あの おとが。ハ、ハ。</translation>
    </message>
    <message>
        <source>It is Nova. “I can see the moon,” she says. “I can see next Tuesday. But I cannot see any Plum King.”</source>
        <translation>ノバだ。「おつきさまが みえる」と ノバ。「らいしゅうの かようびも みえる。でも、すももキングは みえないなあ」</translation>
    </message>
    <message>
        <source>“Up here we play by the real rules,” he says. “Nobody may ever capture a king. So there!”</source>
        <translation>「ここでは ほんものの ルールで あそぶのだ」と すももキング。「キングは ぜったいに とっては いかんのだ。へへーん！」</translation>
    </message>
    <message>
        <source>“But you can trap him,” says Nova. How can one little rook trap a king?</source>
        <translation>「でも、おいつめる ことは できるよ」と ノバ。ちいさな ルークが ひとりで、どうやって キングを おいつめるの？</translation>
    </message>
    <message>
        <source>Check! A king in check must get safe at once.</source>
        <translation>チェック！ チェックされた キングは、すぐに みを まもらなくちゃ いけない。</translation>
    </message>
    <message>
        <source>Three ways out</source>
        <translation>たすかる みちは 3つ</translation>
    </message>
    <message>
        <source>The Plum King has three ways out of check. The first way is to step away.</source>
        <translation>すももキングが チェックから たすかる やりかたは 3つ。ひとつめは、にげる こと。</translation>
    </message>
    <message>
        <source>“Why is it always me?” asks the plum bishop. Check again! The third way is to capture.</source>
        <translation>「どうして いつも わたしなんです？」と すももの ビショップ。また チェック！ みっつめは、こまを とる こと。</translation>
    </message>
    <message>
        <source>Knight is out again. She asks if this mountain has any cookies.</source>
        <translation>ナイトは また アウト。「この やまに クッキーは ある？」だって。</translation>
    </message>
    <message>
        <source>The Queen whispers her secret plan. “What a good plan to trap him!” shouts the King. The Queen sighs.</source>
        <translation>クイーンが ひみつの さくせんを こっそり おしえた。「あいつを おいつめる、いい さくせんじゃ！」と キングが おおごえで いった。クイーンは ためいき。</translation>
    </message>
    <message>
        <source>The Queen guards that whole row, like a fence. “I did not want to come down anyway,” says the Plum King.</source>
        <translation>クイーンが この れつを ぜんぶ みはっているよ。まるで さくみたい。すももキングは 「べつに おりたくなど ないわい」だって。</translation>
    </message>
    <message>
        <source>Check, and no way out. That is checkmate, and it wins the game. We did it!</source>
        <translation>チェックされて、たすかる みちが ない。これが チェックメイト。チェックメイトしたら、かちなんだ。みんなで できた！</translation>
    </message>
    <message>
        <source>Kings never touch</source>
        <translation>キングは くっつけない</translation>
    </message>
    <message>
        <source>Our King wants a hug. But kings may never, ever touch.</source>
        <translation>ぼくたちの キングは、ぎゅっと だきつきたいんだって。でも キングどうしは、ぜったいに くっつけないんだ。</translation>
    </message>
    <message>
        <source>Bring him as near as he may go.</source>
        <translation>いける ところまで ちかづけてあげよう。</translation>
    </message>
    <message>
        <source>One square always stays between them. So they just wave.</source>
        <translation>ふたりの あいだは、いつも 1マス あけるんだ。だから、てを ふるだけ。</translation>
    </message>
    <message>
        <source>Nothing happens. He still has his crown, and his friends. “Is that all that losing is?” he asks.</source>
        <translation>なんにも おこらない。かんむりも ある。ともだちも いる。「まけるって、たった これだけなのか？」と すももキング。</translation>
    </message>
    <message>
        <source>Home at last! “You are three days and one minute late,” says Tock the tortoise. “Wipe your feet.”</source>
        <translation>やっと ついた！ 「みっかと 1ぷんの ちこくです」と、かめの トック。「あしを ふいてくださいね」</translation>
    </message>
    <message>
        <source>The sheep coughs, and out comes my broom. It is a bit wet.</source>
        <translation>ひつじが ゴホンと せきを したら、ぼくの ほうきが でてきた。ちょっと しめってる。</translation>
    </message>
    <message>
        <source>There is the great chess board! Tock counts the squares twice, in case one has run away.</source>
        <translation>おおきな チェスボードが でてきた！ トックは マスを 2かい かぞえた。ひとつ にげていたら たいへんだからね。</translation>
    </message>
    <message>
        <source>Two steps on one day</source>
        <translation>いちにちに 2ほ</translation>
    </message>
    <message>
        <source>The King and I have a trick. If we have not moved yet, he may take two steps. “Two?” he says. “On the same day?”</source>
        <translation>キングと ぼくには わざが あるんだ。ふたりとも まだ うごいていなければ、キングは 2ほ すすめるよ。「2ほも？」と キング。「いちにちで かね？」</translation>
    </message>
    <message>
        <source>Now! Castle: slide the King two squares.</source>
        <translation>いまだ！ キャスリングしよう。キングを 2マス すべらせてね。</translation>
    </message>
    <message>
        <source>I moved! Did you see? I hopped right over the King, and now he is safe. Even Tock says that it was a good move.</source>
        <translation>うごいた！ みてた？ ぼくが ぴょんと とびこえたから、キングは もう あんぜん。あの トックまで 「いい うごきです」だって。</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>いちどに 2つ</translation>
    </message>
    <message>
        <source>Here is a trick called the fork. The plum pieces say that it will never work on them.</source>
        <translation>フォークって いう わざが あるんだ。すももチームは 「そんなのに ひっかかる もんか」だって。</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>Can your knight get to the carrot?</source>
        <translation>きみの ナイトは、にんじんまで いけるかな？</translation>
    </message>
    <message>
        <source>Can you castle?</source>
        <translation>キャスリング できるかな？</translation>
    </message>
    <message>
        <source>Do you remember? We found Pip and the eggs.</source>
        <translation>おぼえてる？ ピップと たまごを みつけたよね。</translation>
    </message>
    <message>
        <source>Do you remember? We had tea with Bishop.</source>
        <translation>おぼえてる？ ビショップと おちゃを のんだよね。</translation>
    </message>
    <message>
        <source>Do you remember? We fetched cakes with the Queen.</source>
        <translation>おぼえてる？ クイーンと ケーキを あつめたよね。</translation>
    </message>
    <message>
        <source>Do you remember? We woke the King.</source>
        <translation>おぼえてる？ キングを おこしたよね。</translation>
    </message>
    <message>
        <source>Do you remember? We jumped for carrots with Knight.</source>
        <translation>おぼえてる？ ナイトと ジャンプして、にんじんを あつめたよね。</translation>
    </message>
    <message>
        <source>Do you remember? We picked strawberries with Pawn.</source>
        <translation>おぼえてる？ ポーンと いちごを つんだよね。</translation>
    </message>
    <message>
        <source>Nova can see something coming. Where will it land?</source>
        <translation>なにか おちてくるのが、ノバには みえるって。どこに おちるかな？</translation>
    </message>
    <message>
        <source>The Harbour</source>
        <translation>みなと</translation>
    </message>
    <message>
        <source>Something has vanished at the harbour. I need a partner.</source>
        <translation>みなとで なにかが きえたんだ。あいぼうが ほしいな。</translation>
    </message>
    <message>
        <source>Somebody saw everything, and he does not want to talk.</source>
        <translation>ぜんぶ みていたのに、はなしたがらない こまが いるよ。</translation>
    </message>
    <message>
        <source>The Queen has a present for the Plum King. He will not like it.</source>
        <translation>クイーンから すももキングへ プレゼント。きっと よろこばないよ。</translation>
    </message>
    <message>
        <source>A game with Sprocket</source>
        <translation>ギアと しょうぶ</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>まち</translation>
    </message>
    <message>
        <source>The chess club has ninety rules. Shall we hear the first?</source>
        <translation>チェスクラブの きまりは 90こ。ひとつめを きいてみる？</translation>
    </message>
    <message>
        <source>The Plum King has written a very long speech. Can we stop him?</source>
        <translation>すももキングが ながーい スピーチを かいたよ。とめられるかな？</translation>
    </message>
    <message>
        <source>A game with Fizz</source>
        <translation>フィズと しょうぶ</translation>
    </message>
    <message>
        <source>Games at the club</source>
        <translation>クラブで しょうぶ</translation>
    </message>
    <message>
        <source>Their knight wants to fork king and rook. See it coming, and guard the square first.</source>
        <translation>あいての ナイトが、キングと ルークに フォークを ねらっているよ。さきに きづいて、その マスを まもろう。</translation>
    </message>
    <message>
        <source>They are planning a fork. Stop it!</source>
        <translation>あいては フォークを ねらっているよ。ふせごう！</translation>
    </message>
    <message>
        <source>One of your pieces is pinned. Act now, before they win it!</source>
        <translation>きみの こまが ピンされているよ。とられる まえに、なんとか しよう！</translation>
    </message>
    <message>
        <source>Two pieces give check at once. No block or capture stops both, so the king must move.</source>
        <translation>ふたつの こまで いちどに チェック。ふさいでも とっても かたほうが のこるから、キングは にげるしか ないよ。</translation>
    </message>
    <message>
        <source>Give a double check that is checkmate!</source>
        <translation>ダブル チェックで チェックメイトしよう！</translation>
    </message>
    <message>
        <source>Give a double check, then capture their queen!</source>
        <translation>ダブル チェックしてから、クイーンを とろう！</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in two moves!</source>
        <translation>ダブル チェックから はじめて、2かいで チェックメイトしよう！</translation>
    </message>
    <message>
        <source>Start with a double check, and give checkmate in three moves!</source>
        <translation>ダブル チェックから はじめて、3かいで チェックメイトしよう！</translation>
    </message>
    <message>
        <source>Losing? If you can give check for ever, the game is a draw. That is perpetual check.</source>
        <translation>まけそう？ ずっと チェックを つづけられたら、ひきわけだよ。これが パーペチュアル チェック。</translation>
    </message>
    <message>
        <source>Save the game! Catch their last pawn, so that nobody can give checkmate.</source>
        <translation>ひきわけに しよう！ さいごの ポーンを とれば、だれも チェックメイト できないよ。</translation>
    </message>
    <message>
        <source>Save the game with checks that never end!</source>
        <translation>おわらない チェックで、ひきわけに しよう！</translation>
    </message>
    <message>
        <source>Save the game! Give pieces away until you are in stalemate.</source>
        <translation>ひきわけに しよう！ ステイルメイトに なるまで、こまを とらせてね。</translation>
    </message>
    <message>
        <source>Bring out your last bishop, step up with the queen, and move a rook to the middle. Ready!</source>
        <translation>さいごの ビショップを だして、クイーンを いっぽ すすめて、ルークを まんなかへ。じゅんび かんりょう！</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out to a marked square.</source>
        <translation>ナイトか ビショップが、まだ ひとつ おうちに いるよ。しるしの マスに だそう。</translation>
    </message>
    <message>
        <source>Your king is still in the middle. Castle!</source>
        <translation>キングが まだ まんなかに いるよ。キャスリングしよう！</translation>
    </message>
    <message>
        <source>Step up with your queen to a marked square, so that your rooks see each other.</source>
        <translation>クイーンを しるしの マスへ すすめて、ルークどうしが みえるように しよう。</translation>
    </message>
    <message>
        <source>Bring a rook to a marked square in the middle of your back row.</source>
        <translation>いちばん うしろの れつの まんなかに ある、しるしの マスへ ルークを うごかそう。</translation>
    </message>
    <message>
        <source>They capture, but taking back can wait. First win a bishop with check, and then take back.</source>
        <translation>こまを とられても、とりかえすのは あとで いいよ。まず チェックしながら ビショップを とって、それから とりかえそう。</translation>
    </message>
    <message>
        <source>Wait! Give a check first, and take back afterwards.</source>
        <translation>まって！ さきに チェックして、あとで とりかえそう。</translation>
    </message>
    <message>
        <source>Do not take back. Give checkmate instead!</source>
        <translation>とりかえさないで、チェックメイトしよう！</translation>
    </message>
    <message>
        <source>Taking back can wait. Win more with an in-between move!</source>
        <translation>とりかえすのは あとで。わりこみの てで、もっと とくを しよう！</translation>
    </message>
    <message>
        <source>Three key squares lie two rows ahead of this pawn. If your king reaches one, the pawn gets through.</source>
        <translation>この ポーンの 2れつ さきに、かぎの マスが みっつ あるよ。キングが どれかに はいれば、ポーンは ゴールできるんだ。</translation>
    </message>
    <message>
        <source>Bring your king to a key square, by the shortest way.</source>
        <translation>いちばんの ちかみちで、キングを かぎの マスへ すすめよう。</translation>
    </message>
    <message>
        <source>Keep their king off the key squares. Face him, with one square between!</source>
        <translation>あいての キングを かぎの マスに いれないで。1マス あけて むかいあおう！</translation>
    </message>
    <message>
        <source>Their rook guards their queen. A check lures the rook away, and the queen is lost.</source>
        <translation>あいての ルークが クイーンを まもっているね。チェックで ルークを おびきだせば、クイーンが とれるよ。</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it was guarding!</source>
        <translation>まもりを おびきだして、まもられていた こまを とろう！</translation>
    </message>
    <message>
        <source>Lure the guard away, then give checkmate!</source>
        <translation>まもりを おびきだして、チェックメイトしよう！</translation>
    </message>
    <message>
        <source>No enemy pawn can block or capture a passed pawn. Push it, and it may become a queen!</source>
        <translation>パスポーンは、あいての ポーンに ふさがれないし、とられないよ。すすめれば、クイーンに なれるかも！</translation>
    </message>
    <message>
        <source>Tap your passed pawn. No enemy pawn can stop it.</source>
        <translation>きみの パスポーンを タッチしてね。あいての ポーンには とめられない ポーンだよ。</translation>
    </message>
    <message>
        <source>Put your rook behind the passed pawn.</source>
        <translation>ルークを パスポーンの うしろに おこう。</translation>
    </message>
    <message>
        <source>Block their passed pawn. Put your knight right in front of it.</source>
        <translation>あいての パスポーンを とおせんぼしよう。すぐ まえに ナイトを おいてね。</translation>
    </message>
    <message>
        <source>Find a better square for a piece, then work out the route. No pawn can chase this knight away.</source>
        <translation>こまに もっと いい マスを みつけて、いきかたを かんがえよう。この ナイトは、どの ポーンにも おいはらわれないよ。</translation>
    </message>
    <message>
        <source>Find your knight&apos;s quickest route to the marked square, where no pawn can attack it.</source>
        <translation>しるしの マスなら、ポーンに ねらわれないよ。ナイトの いちばんの ちかみちを みつけよう。</translation>
    </message>
    <message>
        <source>Walk your king to one of the four middle squares, by the shortest way.</source>
        <translation>いちばんの ちかみちで、キングを まんなかの よっつの マスの どれかへ すすめよう。</translation>
    </message>
    <message>
        <source>Take your rook to the open file, and then to the row where their pawns started.</source>
        <translation>ルークを ポーンの いない たての れつへ。それから、あいての ポーンが さいしょに いた れつへ すすめよう。</translation>
    </message>
    <message>
        <source>Hurry your knight to a square in their half that your pawn guards and theirs can never attack.</source>
        <translation>ナイトを あいての じんちへ いそがせよう。きみの ポーンが まもっていて、あいての ポーンには ぜったい ねらわれない マスだよ。</translation>
    </message>
    <message>
        <source>A sacrifice is a gift with a plan. Give away even your queen, if checkmate follows!</source>
        <translation>サクリファイスは、さくせんつきの プレゼント。チェックメイト できるなら、クイーンだって あげちゃおう！</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in two moves!</source>
        <translation>サクリファイスから はじめて、2かいで チェックメイトしよう！</translation>
    </message>
    <message>
        <source>Start with a sacrifice, and give checkmate in three moves!</source>
        <translation>サクリファイスから はじめて、3かいで チェックメイトしよう！</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? This pawn attacks the bishop, so the bishop steps back.</source>
        <translation>あいてが うごいたら、いつも 「ねらいは なに？」と かんがえよう。この ポーンは ビショップを ねらっているから、ビショップは さがるよ。</translation>
    </message>
    <message>
        <source>What does that move threaten? Tap your piece that is in danger.</source>
        <translation>いまの ての ねらいは なに？ あぶない じぶんの こまを タッチしてね。</translation>
    </message>
    <message>
        <source>What does that move threaten? Keep your pieces safe.</source>
        <translation>いまの ての ねらいは なに？ じぶんの こまを まもろう。</translation>
    </message>
    <message>
        <source>What does that move threaten? Look at your king, and stop it!</source>
        <translation>いまの ての ねらいは なに？ キングを よく みて、ふせごう！</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Attack it, and it is yours.</source>
        <translation>あんぜんな マスが ない こまは、もう にげられない。ねらえば、きみの ものだよ。</translation>
    </message>
    <message>
        <source>One of their pieces is short of squares. Trap it, then capture it!</source>
        <translation>にげばの すくない こまが いるよ。おいつめて、とろう！</translation>
    </message>
    <message>
        <source>Their queen has gone too far. Trap her, then capture her!</source>
        <translation>あいての クイーンが でてきすぎたよ。おいつめて、とろう！</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square.</source>
        <translation>こまの アルファベット、つぎに いきさきの マスを かくよ。ポーンは マスだけで いいんだ。</translation>
    </message>
    <message>
        <source>Play the move that is written on the card.</source>
        <translation>カードに かいてある とおりに うごかそう。</translation>
    </message>
    <message>
        <source>How do you write the move that the arrow shows?</source>
        <translation>やじるしの ては、どう かくのかな？</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>ねらいを みぬこう</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>みを まもろう</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>こまを おいつめよう</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>まもりを おびきだそう</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>ダブル チェック</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>わりこみの て</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>サクリファイス</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>きろくを かこう</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>じょばんの しあげ</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>さくせんを たてよう</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>パスポーン</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>かぎの マス</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>ひきわけで セーフ</translation>
    </message>
    <message>
        <source>Check with two pieces at once, and go on to checkmate!</source>
        <translation>ふたつの こまで いちどに チェックして、チェックメイトまで いこう！</translation>
    </message>
    <message>
        <source>Check with two pieces at once, then capture!</source>
        <translation>ふたつの こまで いちどに チェックしてから、こまを とろう！</translation>
    </message>
    <message>
        <source>One knight or bishop is still at home. Bring it out safely!</source>
        <translation>ナイトか ビショップが、まだ ひとつ おうちに いるよ。あんぜんな マスに だそう！</translation>
    </message>
    <message>
        <source>Bring your king to a key square before the other king can stop him!</source>
        <translation>あいての キングに じゃまされる まえに、キングを かぎの マスへ すすめよう！</translation>
    </message>
    <message>
        <source>You are losing. Save the game with checks that never end!</source>
        <translation>まけそうだよ。おわらない チェックで、ひきわけに しよう！</translation>
    </message>
    <message>
        <source>Do not take back yet. Find a stronger move first!</source>
        <translation>まだ とりかえさないで。さきに もっと つよい てを みつけよう！</translation>
    </message>
    <message>
        <source>Lure the guard away, then capture what it guarded!</source>
        <translation>まもりを おびきだして、まもられていた こまを とろう！</translation>
    </message>
    <message>
        <source>Bring a knight to the framed square in two safe moves!</source>
        <translation>ナイトを あんぜんに 2かい うごかして、わくの マスへ いこう！</translation>
    </message>
    <message>
        <source>Put a rook on the file that has no pawns!</source>
        <translation>ポーンの いない たての れつに、ルークを おこう！</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in two moves!</source>
        <translation>こまを わざと とらせて、2かいで チェックメイトしよう！</translation>
    </message>
    <message>
        <source>Give a piece away, and checkmate in three moves!</source>
        <translation>こまを わざと とらせて、3かいで チェックメイトしよう！</translation>
    </message>
    <message>
        <source>Tap your passed pawn!</source>
        <translation>きみの パスポーンを タッチしてね！</translation>
    </message>
    <message>
        <source>What does that move threaten? Stop it!</source>
        <translation>いまの ての ねらいは なに？ ふせごう！</translation>
    </message>
    <message>
        <source>They threaten a fork. Stop it!</source>
        <translation>フォークを ねらわれているよ。ふせごう！</translation>
    </message>
    <message>
        <source>They threaten to win a piece with a pin. Stop it!</source>
        <translation>ピンで こまを とられそうだよ。ふせごう！</translation>
    </message>
    <message>
        <source>Attack a piece that has nowhere to run, then capture it!</source>
        <translation>にげばの ない こまを ねらって、とろう！</translation>
    </message>
    <message>
        <source>Stop the trick</source>
        <translation>わざを ふせごう</translation>
    </message>
    <message>
        <source>Lure the guard</source>
        <translation>おびきだし</translation>
    </message>
    <message>
        <source>In between</source>
        <translation>わりこみ</translation>
    </message>
    <message>
        <source>Give and win</source>
        <translation>あげて かとう</translation>
    </message>
    <message>
        <source>Checkmate in three</source>
        <translation>3かいで メイト</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>よみかき</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>みんな でておいで</translation>
    </message>
    <message>
        <source>Passed pawns</source>
        <translation>パスポーン</translation>
    </message>
    <message>
        <source>Hold the draw</source>
        <translation>ねばって ひきわけ</translation>
    </message>
    <message>
        <source>Harbour explorer</source>
        <translation>みなとの たんけんか</translation>
    </message>
    <message>
        <source>Finish the harbour on your journey.</source>
        <translation>たびで みなとを クリアしよう。</translation>
    </message>
    <message>
        <source>Town explorer</source>
        <translation>まちの たんけんか</translation>
    </message>
    <message>
        <source>Finish the town on your journey.</source>
        <translation>たびで まちを クリアしよう。</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>すれちがいで タッチ</translation>
    </message>
    <message>
        <source>That sniff again! A plum pawn rushes two squares, and lands beside Pawn.</source>
        <translation>また はなを すする おと！ すももの ポーンが あわてて 2マス すすんで、ポーンの となりに きたよ。</translation>
    </message>
    <message>
        <source>Capture him on the square that he skipped.</source>
        <translation>とびこした マスで つかまえよう。</translation>
    </message>
    <message>
        <source>That is en passant. Only pawns may do it, and only right away. “But I was not even there!” he says, all the way to the log.</source>
        <translation>これが アンパッサン。できるのは ポーンだけ、それも すぐ つぎの ばんだけ。「ぼく、そこに いなかったのに！」 まるたに つくまで、ずっと いっているよ。</translation>
    </message>
    <message>
        <source>The Queen waits</source>
        <translation>クイーンは まつ</translation>
    </message>
    <message>
        <source>The plum queen has rushed out too early. Ours waits: knights and bishops go first.</source>
        <translation>すももの クイーンは、とびだすのが はやすぎたね。うちの クイーンは まつよ。ナイトと ビショップが さきだから。</translation>
    </message>
    <message>
        <source>Jump Knight out, and chase her.</source>
        <translation>ナイトを だして、おいかけよう。</translation>
    </message>
    <message>
        <source>She has to move all over again.</source>
        <translation>また うごかなくちゃ いけないね。</translation>
    </message>
    <message>
        <source>Bring Bishop out too.</source>
        <translation>ビショップも だそう。</translation>
    </message>
    <message>
        <source>One move each, towards the middle. Our Queen has never waited before. She is doing it very fast.</source>
        <translation>ひとり 1かいずつ、まんなかへ。うちの クイーンは、まつのが はじめて。ものすごい はやさで まっているよ。</translation>
    </message>
    <message>
        <source>A drip with an address</source>
        <translation>しずくの あてさき</translation>
    </message>
    <message>
        <source>Every square has a name: its letter, then its number. “A drip is coming,” says Nova. “On c4.”</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>どの マスにも なまえが あるよ。アルファベット、つぎに すうじ。「しずくが おちてくる」と ノバ。「c4にね」</translation>
    </message>
    <message>
        <source>Slide me to the letter c.</source>
        <extracomment>A drip is a drop of water. c4 is the name of a square.</extracomment>
        <translation>ぼくを cの ところへ すべらせてね。</translation>
    </message>
    <message>
        <source>Now for the number.</source>
        <translation>つぎは すうじだ。</translation>
    </message>
    <message>
        <source>Slide me up to 4.</source>
        <translation>ぼくを うえの 4まで すべらせてね。</translation>
    </message>
    <message>
        <source>Splash! This is c4. “I meant, keep away from there,” says Nova. The drip is strangely warm.</source>
        <translation>ぴちゃん！ ここが c4。「そこには いかないで、って いみだったのに」と ノバ。この しずく、なんだか あったかい。</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>2たい1</translation>
    </message>
    <message>
        <source>Count before you capture. Two of us attack that pawn, and only one knight guards him.</source>
        <translation>とる まえに かぞえよう。あの ポーンを ねらうのは、ぼくたち ふたり。まもるのは ナイト ひとりだけ。</translation>
    </message>
    <message>
        <source>Capture him with Knight.</source>
        <translation>ナイトで とろう。</translation>
    </message>
    <message>
        <source>The guard captures back. Knight has brought her own cookies.</source>
        <translation>まもりが とりかえしたよ。うちの ナイトは、じぶんの クッキーを もってきている。</translation>
    </message>
    <message>
        <source>Now slide me up.</source>
        <translation>こんどは ぼくを うえへ すべらせてね。</translation>
    </message>
    <message>
        <source>Two attackers beat one guard, so we capture last. Behind the cloud, something is counting too.</source>
        <translation>せめが ふたりで まもりが ひとりなら、さいごに とるのは ぼくたち。くもの うしろでも、なにかが かぞえている。</translation>
    </message>
    <message>
        <source>Stuck in front of the king</source>
        <translation>キングの まえで うごけない</translation>
    </message>
    <message>
        <source>The cloud is nearer. “One more trick,” I say.</source>
        <translation>くもが ちかづいてきた。「わざを もう ひとつだけ」と ぼく。</translation>
    </message>
    <message>
        <source>Line Bishop up with the rook and king.</source>
        <translation>ビショップを、ルークと キングと いっちょくせんに ならべよう。</translation>
    </message>
    <message>
        <source>A pin! The rook shields his king, and so cannot move. Not even to scratch.</source>
        <translation>ピンだ！ ルークは キングの たてだから、うごけない。かゆくても かけないよ。</translation>
    </message>
    <message>
        <source>Help the king step away.</source>
        <translation>キングを にがしてあげよう。</translation>
    </message>
    <message>
        <source>Too late for the rook. “I meant to do that,” says Bishop.</source>
        <translation>ルークは もう まにあわない。「けいさんどおりですな」と ビショップ。</translation>
    </message>
    <message>
        <source>After you</source>
        <translation>おさきに どうぞ</translation>
    </message>
    <message>
        <source>The Plum King stands in front of his queen, and feels very brave.</source>
        <translation>すももキングは クイーンの まえに たって、ゆうき まんまん。</translation>
    </message>
    <message>
        <source>Slide me up, and check him.</source>
        <translation>ぼくを うえへ すべらせて、チェックしよう。</translation>
    </message>
    <message>
        <source>Check! He has finished feeling brave.</source>
        <translation>チェック！ ゆうきは もう おしまい。</translation>
    </message>
    <message>
        <source>Help him step aside.</source>
        <translation>よこへ にがしてあげよう。</translation>
    </message>
    <message>
        <source>A skewer! The big piece runs, and I capture the one behind. The cloud claps. Clouds do not usually clap.</source>
        <translation>スキュアだ！ だいじな こまが にげたら、うしろの こまを とるよ。くもが はくしゅしている。くもって ふつう、はくしゅ しないよね。</translation>
    </message>
    <message>
        <source>Not hiding</source>
        <translation>かくれてないよ</translation>
    </message>
    <message>
        <source>I am behind Bishop. I am not hiding from the cloud. It is a trick.</source>
        <translation>ぼくは ビショップの うしろ。くもから かくれているんじゃ ないよ。これは わざなんだ。</translation>
    </message>
    <message>
        <source>Slide Bishop away, with check.</source>
        <translation>ビショップを どかして、チェックしよう。</translation>
    </message>
    <message>
        <source>Bishop steps aside, and now I attack the queen. A discovered attack! But their king must move first.</source>
        <translation>ビショップが どくと、ぼくが クイーンを ねらえる。ディスカバード アタックだ！ でも あいては、さきに キングを にがさなきゃ。</translation>
    </message>
    <message>
        <source>Capture the queen.</source>
        <translation>クイーンを とろう。</translation>
    </message>
    <message>
        <source>Got her! Now, where can I hide next?</source>
        <translation>つかまえた！ さて、つぎは どこに かくれよう？</translation>
    </message>
    <message>
        <source>Who guards the bishop?</source>
        <translation>ビショップの まもりは だれ？</translation>
    </message>
    <message>
        <source>The Queen wants that bishop, but the plum knight guards him.</source>
        <translation>クイーンは あの ビショップを とりたい。でも、すももの ナイトが まもっているよ。</translation>
    </message>
    <message>
        <source>Capture the guard first.</source>
        <translation>さきに まもりを とろう。</translation>
    </message>
    <message>
        <source>A knight for a knight. And who guards the bishop now? Nobody.</source>
        <translation>ナイトと ナイトの とりかえっこ。さあ、ビショップを まもるのは だれ？ だれも いない。</translation>
    </message>
    <message>
        <source>Now capture the bishop.</source>
        <translation>こんどは ビショップを とろう。</translation>
    </message>
    <message>
        <source>That is removing the guard. “Why is it always me?” he asks. “Poor thing,” sniffs the cloud.</source>
        <translation>これが まもりを はずす わざ。「どうして いつも ぼくなの？」と ビショップ。「かわいそうに。ぐすん」と くも。</translation>
    </message>
    <message>
        <source>A rook is enough</source>
        <translation>ルークで じゅうぶん</translation>
    </message>
    <message>
        <source>Only the King and I are left. That is enough, if I can wait.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>のこったのは キングと ぼくだけ。でも、ぼくが ちゃんと まてれば だいじょうぶ。</translation>
    </message>
    <message>
        <source>Slide me along, to fence him in.</source>
        <extracomment>In the prompt, the one who is fenced in is the Plum King.</extracomment>
        <translation>ぼくを よこへ すべらせて、とじこめよう。</translation>
    </message>
    <message>
        <source>He has just one step. Now the kings face each other. They wave.</source>
        <translation>いける マスは ひとつだけ。これで キングどうしが むかいあった。てを ふりあっているよ。</translation>
    </message>
    <message>
        <source>Sweep the top row!</source>
        <translation>いちばん うえの れつを おそうじ！</translation>
    </message>
    <message>
        <source>Checkmate! “Good game,” says the Plum King. “Now, about that cloud.”</source>
        <translation>チェックメイト！ 「いい ゲームだった」と すももキング。「ところで、あの くもだが」</translation>
    </message>
    <message>
        <source>The King in a race</source>
        <translation>キングの おいかけっこ</translation>
    </message>
    <message>
        <source>A plum pawn runs from the cloud. Picture a big square, from him to the last row.</source>
        <translation>すももの ポーンが くもから にげていく。ポーンから さいごの れつまで、おおきな ましかくを おもいうかべてね。</translation>
    </message>
    <message>
        <source>Step the King into the square.</source>
        <translation>キングを ましかくの なかへ いれよう。</translation>
    </message>
    <message>
        <source>Once inside it, even our King is fast enough.</source>
        <translation>なかに はいれば、うちの キングでも おいつけるよ。</translation>
    </message>
    <message>
        <source>Catch the new queen!</source>
        <translation>あたらしい クイーンを つかまえよう！</translation>
    </message>
    <message>
        <source>Caught! “More tricks?” I ask. “Just one,” says Fizz. “Then the cloud.”</source>
        <translation>つかまえた！ 「わざは まだ ある？」と ぼく。「あと ひとつ」と フィズ。「そしたら くもだよ」</translation>
    </message>
    <message>
        <source>My first wish came true, thanks to you. So here is my new one: another adventure, with you. And look, a letter from the harbour! That was quick.</source>
        <translation>きみの おかげで、さいしょの ねがいが かなったよ。つぎの ねがいは、きみと また ぼうけんする こと。あっ、みなとから てがみだ！ もう かなっちゃった。</translation>
    </message>
    <message>
        <source>The case of the missing cup</source>
        <translation>きえた トロフィーの なぞ</translation>
    </message>
    <message>
        <source>The town&apos;s chess cup came by boat, and has vanished. Everyone looks at Dot. For once, Dot has nothing.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>ふねで とどいた まちの チェスの トロフィーが、きえちゃった。みんなが ドットを みる。めずらしく、ドットは なにも もっていない。</translation>
    </message>
    <message>
        <source>Search the crate.</source>
        <extracomment>The cup is a trophy, here and in all that follows.</extracomment>
        <translation>きばこを しらべよう。</translation>
    </message>
    <message>
        <source>One clue: a shiny trail. You and I are taking this case, partner.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>てがかりは ひとつ、きらきら ひかる あと。この じけんは ぼくたちで ひきうけよう、あいぼう。</translation>
    </message>
    <message>
        <source>Question the gull.</source>
        <extracomment>The case is a detective&apos;s. The partner is the child. The trail is a snail&apos;s, but do not give that away.</extracomment>
        <translation>カモメに はなしを きこう。</translation>
    </message>
    <message>
        <source>“Lovely weather,” says the gull, moving closer to my lunch, post and all. This place is full of tricksters. After every move, ask: what does it threaten?</source>
        <extracomment>The post is the wooden one that the gull stands on.</extracomment>
        <translation>「いい てんきだねえ」 カモメが くいごと、ぼくの おべんとうに ちかづいてくる。ここは ゆだん できないぞ。あいてが うごいたら、いつも 「ねらいは なに？」と かんがえよう。</translation>
    </message>
    <message>
        <source>A witness in the corner</source>
        <translation>すみっこの もくげきしゃ</translation>
    </message>
    <message>
        <source>This plum knight saw everything, and would rather not talk. He has two ways out, and Bishop watches both.</source>
        <translation>この すももの ナイトは ぜんぶ みていたのに、はなしたがらない。にげみちは ふたつ。どっちも ビショップが みはっているよ。</translation>
    </message>
    <message>
        <source>Slide me up to attack him.</source>
        <translation>ぼくを うえへ すべらせて、ナイトを ねらおう。</translation>
    </message>
    <message>
        <source>Trapped, he suddenly remembers. “The cup left on Monday, at top speed. By Wednesday it had reached that anchor.”</source>
        <translation>おいつめられたら、きゅうに おもいだした。「トロフィーは げつようびに、ぜんそくりょくで でていった。すいようびには、あの いかりまで いっていたよ」</translation>
    </message>
    <message>
        <source>Look behind the anchor.</source>
        <translation>いかりの うしろを みてみよう。</translation>
    </message>
    <message>
        <source>More shiny trail. Who could be that slow? I have no idea. Have you?</source>
        <translation>また きらきらの あとだ。こんなに おそいのは だれだろう？ ぼくには さっぱり。きみは わかる？</translation>
    </message>
    <message>
        <source>The guard who never moves</source>
        <translation>ぜったい うごかない みはり</translation>
    </message>
    <message>
        <source>We need a better view, but a plum rook guards the lighthouse key. “Nothing can make me leave this row,” he says.</source>
        <translation>たかい ところから みたいけど、とうだいの かぎは すももの ルークが まもっている。「なにが あっても、この れつを はなれないぞ」</translation>
    </message>
    <message>
        <source>Put down the cookies.</source>
        <translation>クッキーを おこう。</translation>
    </message>
    <message>
        <source>He holds out for nearly two seconds.</source>
        <translation>2びょう ちかくも がまんしたよ。</translation>
    </message>
    <message>
        <source>Slide me to the key.</source>
        <translation>ぼくを かぎまで すべらせてね。</translation>
    </message>
    <message>
        <source>Now for two hundred stairs.</source>
        <translation>さあ、かいだんが 200だん。</translation>
    </message>
    <message>
        <source>From the top we spot the cup. It has travelled about ten steps from the crate.</source>
        <translation>てっぺんから トロフィーが みえた。きばこから 10ぽくらい すすんでいる。</translation>
    </message>
    <message>
        <source>A present for the Plum King</source>
        <translation>すももキングへの プレゼント</translation>
    </message>
    <message>
        <source>The Plum King will not let us pass without a checkmate. “I shall give him a present,” says the Queen. “Me.”</source>
        <translation>チェックメイト しないと、すももキングは とおしてくれない。「プレゼントを あげましょう」と クイーン。「この わたしをね」</translation>
    </message>
    <message>
        <source>Slide her next to him.</source>
        <translation>クイーンを キングの となりへ すべらせてね。</translation>
    </message>
    <message>
        <source>His rook has to accept. That corner is now rather full.</source>
        <translation>ルークは うけとるしか ない。すみっこは もう ぎゅうぎゅうだ。</translation>
    </message>
    <message>
        <source>Jump in with Knight.</source>
        <translation>ナイトで とびこもう。</translation>
    </message>
    <message>
        <source>Checkmate. Expensive, though.</source>
        <translation>チェックメイト。たかく ついたけどね。</translation>
    </message>
    <message>
        <source>And here is our thief: Sprocket. “Stolen?” he says. “I am delivering it. Play me first, then you may carry it.”</source>
        <translation>はんにんは、ギアだった。「ぬすんだ？」と ギア。「はいたつちゅうだよ。ぼくと しょうぶしたら、はこばせてあげる」</translation>
    </message>
    <message>
        <source>Case closed</source>
        <translation>じけん かいけつ</translation>
    </message>
    <message>
        <source>“Good game,” says Sprocket. “The town needs this cup tomorrow. I might have been a little late.” About eleven years, I think.</source>
        <translation>「いい ゲームだったね」と ギア。「この トロフィー、あした まちで いるんだ。ぼくだと ちょっと おくれたかも」 たぶん、11ねんくらいね。</translation>
    </message>
    <message>
        <source>Bring me the cup.</source>
        <translation>トロフィーを ぼくに もってきてね。</translation>
    </message>
    <message>
        <source>No thief, then. Case closed, partner. But we owe somebody an apology.</source>
        <translation>どろぼうは いなかったんだ。じけん かいけつだね、あいぼう。でも、あやまらなきゃ いけない こが いるよ。</translation>
    </message>
    <message>
        <source>Say sorry to Dot.</source>
        <translation>ドットに あやまろう。</translation>
    </message>
    <message>
        <source>Dot is hurt that we suspected her. Then she forgives us, and gives back the anchor. And a lighthouse that nobody had missed.</source>
        <translation>うたがわれて、ドットは しょんぼり。でも ゆるしてくれて、いかりを かえしてくれた。それから、なくなったのに だれも きづかなかった とうだいも。</translation>
    </message>
    <message>
        <source>The chess club</source>
        <translation>チェスクラブ</translation>
    </message>
    <message>
        <source>The chess club meets by the clock tower. Tock runs it, and has entered us in the tournament. He has ninety rules.</source>
        <translation>チェスクラブは とけいだいの そば。リーダーの トックが、ぼくたちを たいかいに もうしこんでくれた。トックの きまりは 90こ あるよ。</translation>
    </message>
    <message>
        <source>Hand the cup to Tock.</source>
        <translation>トロフィーを トックに わたそう。</translation>
    </message>
    <message>
        <source>“Rule one: write down every move.” The King&apos;s notes from his last game say: e4, lunch.</source>
        <translation>「きまり その1。うごかした ては ぜんぶ かく こと」 キングの まえの ゲームの メモは、「e4、おひるごはん」。</translation>
    </message>
    <message>
        <source>Play the pawn to e4.</source>
        <translation>ポーンを e4へ すすめよう。</translation>
    </message>
    <message>
        <source>I write e4. Our first tournament, partner, and not one mistake so far.</source>
        <translation>e4、と かいたよ。はじめての たいかいで、まだ ひとつも まちがえていないね、あいぼう。</translation>
    </message>
    <message>
        <source>A small plan</source>
        <translation>ちいさな さくせん</translation>
    </message>
    <message>
        <source>Round two, and I have no idea what to do next. Bishop has a plan with forty steps. Eleven of them are tea.</source>
        <translation>2かいせん。つぎに どうしたら いいか、さっぱりだ。ビショップの さくせんは、やる ことが 40こ。そのうち 11こは おちゃ。</translation>
    </message>
    <message>
        <source>Ask Nova.</source>
        <translation>ノバに きこう。</translation>
    </message>
    <message>
        <source>“Small plans work,” says Nova. “Which piece is doing the least?” Everyone is careful not to look at me.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>「さくせんは ちいさくて いいの」と ノバ。「いちばん はたらいていない こまは だれ？」 みんな、ぼくを みないように している。</translation>
    </message>
    <message>
        <source>Slide me to the open file.</source>
        <extracomment>An open file is a column of the board with no pawns on it.</extracomment>
        <translation>ぼくを ポーンの いない たての れつへ すべらせてね。</translation>
    </message>
    <message>
        <source>One move, and no pawns in my way. I recommend the view.</source>
        <translation>1かい うごいただけで、じゃまな ポーンは なし。この ながめ、おすすめだよ。</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>とおくに いるだけ</translation>
    </message>
    <message>
        <source>Round three. No plum pawn can stop Pawn now, and the Plum King is not worried. “That one? She is tiny.”</source>
        <translation>3かいせん。すももの ポーンは、もう うちの ポーンを とめられない。でも すももキングは へいき。「あれか？ ちびっこじゃ ないか」</translation>
    </message>
    <message>
        <source>Move Pawn forward.</source>
        <translation>ポーンを まえへ すすめよう。</translation>
    </message>
    <message>
        <source>He strolls over. Then he counts the squares. Then he counts them again.</source>
        <translation>すももキングは のんびり やってくる。それから マスを かぞえる。もう いちど かぞえる。</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>どんどん すすもう。</translation>
    </message>
    <message>
        <source>“I keep telling everyone,” says the new queen. “I am not small. I am just far away.” Tock writes that down.</source>
        <translation>「いつも いってるでしょ」と あたらしい クイーン。「わたしは ちいさくない。とおくに いるだけ」 トックが それを メモしている。</translation>
    </message>
    <message>
        <source>The speech</source>
        <translation>スピーチ</translation>
    </message>
    <message>
        <source>Round four, and we are losing. The Plum King has prepared a winner&apos;s speech. It has nine pages.</source>
        <translation>4かいせんは、まけそうだ。すももキングは、かった ときの スピーチを よういしている。9ページも あるよ。</translation>
    </message>
    <message>
        <source>Interrupt him with a check.</source>
        <translation>チェックで じゃましよう。</translation>
    </message>
    <message>
        <source>“Dear friends,” he begins, and has to step aside.</source>
        <translation>「えー、みなさん」と いいかけて、よこへ にげる。</translation>
    </message>
    <message>
        <source>Check him again.</source>
        <translation>もう いちど チェックしよう。</translation>
    </message>
    <message>
        <source>“Dear friends,” he says, and steps back.</source>
        <translation>「えー、みなさん」と いって、また もどる。</translation>
    </message>
    <message>
        <source>And again.</source>
        <translation>もう いっかい。</translation>
    </message>
    <message>
        <source>The Queen can do this for ever, so it is a draw. Next is the last round, against Fizz.</source>
        <translation>クイーンは これを ずっと つづけられるから、ひきわけ。つぎは さいごの しあい。あいては フィズだ。</translation>
    </message>
    <message>
        <source>Same time tomorrow</source>
        <translation>また あした</translation>
    </message>
    <message>
        <source>“Good game,” says Fizz. Tock has added up all the points, twice. So who gets the cup?</source>
        <translation>「いい ゲームだったね」と フィズ。トックは てんすうを ぜんぶ たした。2かいも。さあ、トロフィーは だれの もの？</translation>
    </message>
    <message>
        <source>Look at the results.</source>
        <translation>けっかを みてみよう。</translation>
    </message>
    <message>
        <source>The sheep has eaten the results. We shall have to play it all again. Nobody minds.</source>
        <translation>ひつじが けっかの かみを たべちゃった。ぜんぶ やりなおしだ。でも、だれも いやがらない。</translation>
    </message>
    <message>
        <source>Put Pip in the cup.</source>
        <translation>ピップを トロフィーに いれよう。</translation>
    </message>
    <message>
        <source>“Mama,” says Pip. I once wished for one real game. Thanks to you, I have lost count. Same time tomorrow, partner?</source>
        <translation>「ママ」と ピップ。いちどで いいから ほんものの ゲームに でたい、と ねがった ぼく。きみの おかげで、もう かぞえきれないよ。あしたも おなじ じかんにね、あいぼう？</translation>
    </message>
    <message>
        <source>King&apos;s Pawn Opening</source>
        <translation>キングズポーン オープニング</translation>
    </message>
    <message>
        <source>Open Game</source>
        <translation>オープン ゲーム</translation>
    </message>
    <message>
        <source>Wayward Queen Attack</source>
        <translation>ウェイワード クイーン アタック</translation>
    </message>
    <message>
        <source>Centre Game</source>
        <translation>センター ゲーム</translation>
    </message>
    <message>
        <source>Danish Gambit</source>
        <translation>ダニッシュ ギャンビット</translation>
    </message>
    <message>
        <source>King&apos;s Gambit</source>
        <translation>キングズ ギャンビット</translation>
    </message>
    <message>
        <source>Vienna Game</source>
        <translation>ウィーン ゲーム</translation>
    </message>
    <message>
        <source>Bishop&apos;s Opening</source>
        <translation>ビショップ オープニング</translation>
    </message>
    <message>
        <source>Damiano Defence</source>
        <translation>ダミアノ ディフェンス</translation>
    </message>
    <message>
        <source>Latvian Gambit</source>
        <translation>ラトビアン ギャンビット</translation>
    </message>
    <message>
        <source>Philidor Defence</source>
        <translation>フィリドール ディフェンス</translation>
    </message>
    <message>
        <source>Petrov&apos;s Defence</source>
        <translation>ペトロフ ディフェンス</translation>
    </message>
    <message>
        <source>Stafford Gambit</source>
        <translation>スタッフォード ギャンビット</translation>
    </message>
    <message>
        <source>Ponziani Opening</source>
        <translation>ポンチアニ オープニング</translation>
    </message>
    <message>
        <source>Scotch Game</source>
        <translation>スコッチ ゲーム</translation>
    </message>
    <message>
        <source>Scotch Gambit</source>
        <translation>スコッチ ギャンビット</translation>
    </message>
    <message>
        <source>Three Knights Game</source>
        <translation>スリーナイツ ゲーム</translation>
    </message>
    <message>
        <source>Four Knights Game</source>
        <translation>フォーナイツ ゲーム</translation>
    </message>
    <message>
        <source>Italian Game</source>
        <translation>イタリアン ゲーム</translation>
    </message>
    <message>
        <source>Evans Gambit</source>
        <translation>エバンス ギャンビット</translation>
    </message>
    <message>
        <source>Hungarian Defence</source>
        <translation>ハンガリアン ディフェンス</translation>
    </message>
    <message>
        <source>Two Knights Defence</source>
        <translation>ツーナイツ ディフェンス</translation>
    </message>
    <message>
        <source>Fried Liver Attack</source>
        <translation>フライドリバー アタック</translation>
    </message>
    <message>
        <source>Traxler Counterattack</source>
        <translation>トラクスラー カウンターアタック</translation>
    </message>
    <message>
        <source>Ruy Lopez</source>
        <translation>ルイ ロペス</translation>
    </message>
    <message>
        <source>Berlin Defence</source>
        <translation>ベルリン ディフェンス</translation>
    </message>
    <message>
        <source>Ruy Lopez, Exchange</source>
        <translation>ルイ ロペス、エクスチェンジ</translation>
    </message>
    <message>
        <source>Sicilian Defence</source>
        <translation>シシリアン ディフェンス</translation>
    </message>
    <message>
        <source>Sicilian Defence, Alapin</source>
        <translation>シシリアン ディフェンス、アラピン</translation>
    </message>
    <message>
        <source>Closed Sicilian</source>
        <translation>クローズド シシリアン</translation>
    </message>
    <message>
        <source>Smith-Morra Gambit</source>
        <translation>スミス・モラ ギャンビット</translation>
    </message>
    <message>
        <source>Sicilian Defence, Najdorf</source>
        <translation>シシリアン ディフェンス、ナイドルフ</translation>
    </message>
    <message>
        <source>Sicilian Defence, Dragon</source>
        <translation>シシリアン ディフェンス、ドラゴン</translation>
    </message>
    <message>
        <source>French Defence</source>
        <translation>フレンチ ディフェンス</translation>
    </message>
    <message>
        <source>French Defence, Advance</source>
        <translation>フレンチ ディフェンス、アドバンス</translation>
    </message>
    <message>
        <source>French Defence, Exchange</source>
        <translation>フレンチ ディフェンス、エクスチェンジ</translation>
    </message>
    <message>
        <source>Caro-Kann Defence</source>
        <translation>カロカン ディフェンス</translation>
    </message>
    <message>
        <source>Caro-Kann Defence, Advance</source>
        <translation>カロカン ディフェンス、アドバンス</translation>
    </message>
    <message>
        <source>Scandinavian Defence</source>
        <translation>スカンジナビアン ディフェンス</translation>
    </message>
    <message>
        <source>Alekhine&apos;s Defence</source>
        <translation>アレヒン ディフェンス</translation>
    </message>
    <message>
        <source>Pirc Defence</source>
        <translation>ピルツ ディフェンス</translation>
    </message>
    <message>
        <source>Modern Defence</source>
        <translation>モダン ディフェンス</translation>
    </message>
    <message>
        <source>Nimzowitsch Defence</source>
        <translation>ニムゾヴィッチ ディフェンス</translation>
    </message>
    <message>
        <source>Queen&apos;s Pawn Opening</source>
        <translation>クイーンズポーン オープニング</translation>
    </message>
    <message>
        <source>Englund Gambit</source>
        <translation>エングルンド ギャンビット</translation>
    </message>
    <message>
        <source>London System</source>
        <translation>ロンドン システム</translation>
    </message>
    <message>
        <source>Colle System</source>
        <translation>コーレ システム</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit</source>
        <translation>クイーンズ ギャンビット</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Accepted</source>
        <translation>クイーンズ ギャンビット アクセプテッド</translation>
    </message>
    <message>
        <source>Queen&apos;s Gambit Declined</source>
        <translation>クイーンズ ギャンビット ディクラインド</translation>
    </message>
    <message>
        <source>Slav Defence</source>
        <translation>スラブ ディフェンス</translation>
    </message>
    <message>
        <source>Albin Countergambit</source>
        <translation>アルビン カウンターギャンビット</translation>
    </message>
    <message>
        <source>Dutch Defence</source>
        <translation>ダッチ ディフェンス</translation>
    </message>
    <message>
        <source>Indian Defence</source>
        <translation>インディアン ディフェンス</translation>
    </message>
    <message>
        <source>Trompowsky Attack</source>
        <translation>トロンポウスキー アタック</translation>
    </message>
    <message>
        <source>Budapest Gambit</source>
        <translation>ブダペスト ギャンビット</translation>
    </message>
    <message>
        <source>Benoni Defence</source>
        <translation>ベノニ ディフェンス</translation>
    </message>
    <message>
        <source>Catalan Opening</source>
        <translation>カタラン オープニング</translation>
    </message>
    <message>
        <source>Nimzo-Indian Defence</source>
        <translation>ニムゾインディアン ディフェンス</translation>
    </message>
    <message>
        <source>Queen&apos;s Indian Defence</source>
        <translation>クイーンズ インディアン ディフェンス</translation>
    </message>
    <message>
        <source>King&apos;s Indian Defence</source>
        <translation>キングズ インディアン ディフェンス</translation>
    </message>
    <message>
        <source>Grünfeld Defence</source>
        <translation>グリュンフェルド ディフェンス</translation>
    </message>
    <message>
        <source>English Opening</source>
        <translation>イングリッシュ オープニング</translation>
    </message>
    <message>
        <source>Réti Opening</source>
        <translation>レティ オープニング</translation>
    </message>
    <message>
        <source>Bird&apos;s Opening</source>
        <translation>バード オープニング</translation>
    </message>
    <message>
        <source>Larsen&apos;s Opening</source>
        <translation>ラーセン オープニング</translation>
    </message>
    <message>
        <source>Somebody is hiding behind the bush. Who can it be?</source>
        <translation>しげみの うしろに だれか かくれているよ。だれかな？</translation>
    </message>
</context>
<context>
    <name>AdviceRemarks</name>
    <message>
        <source>Look at this piece.</source>
        <translation>この こまを みてごらん。</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>こう うごかしてみよう。</translation>
    </message>
    <message>
        <source>Look here, %1!</source>
        <translation>%1、ここを みて！</translation>
    </message>
    <message>
        <source>Good move, %1!</source>
        <translation>%1、うまいね！</translation>
    </message>
    <message>
        <source>This move would have led to checkmate.</source>
        <translation>こう うごかせば、チェックメイトに できたよ。</translation>
    </message>
    <message>
        <source>You could have captured the king.</source>
        <translation>ここで キングが とれたんだよ。</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>もっと いい ては あるかな？</translation>
    </message>
    <message>
        <source>Yes, that works!</source>
        <translation>うん、それで いいね！</translation>
    </message>
    <message>
        <source>That is a safe move.</source>
        <translation>それなら あんぜんだね。</translation>
    </message>
    <message>
        <source>That is the same move.</source>
        <translation>それは さっきと おなじだよ。</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>もう ちょっと。</translation>
    </message>
    <message>
        <source>There is something better to find.</source>
        <translation>もっと いいのが かくれているよ。</translation>
    </message>
    <message>
        <source>Where could it go? Tap the light bulb again to see.</source>
        <translation>どこへ いけるかな？ もういちど でんきゅうを タッチすると わかるよ。</translation>
    </message>
    <message>
        <source>The arrow shows a better move.</source>
        <translation>やじるしの ほうが もっと いい うごかしかただよ。</translation>
    </message>
    <message>
        <source>That is as good as it gets.</source>
        <translation>ここでは それが せいいっぱいだね。</translation>
    </message>
    <message>
        <source>The trouble began before this move.</source>
        <translation>ピンチは もっと まえから はじまっていたよ。</translation>
    </message>
</context>
<context>
    <name>AlbumPrintout</name>
    <message>
        <source>%1&apos;s castle</source>
        <extracomment>%1 is a child&apos;s name.</extracomment>
        <translation>%1の おしろ</translation>
    </message>
</context>
<context>
    <name>Certificate</name>
    <message>
        <source>Chess certificate</source>
        <translation>チェスの しょうじょう</translation>
    </message>
    <message>
        <source>You know how every piece moves. Well done!</source>
        <translation>ぜんぶの こまの うごきかたを おぼえました。よく できました！</translation>
    </message>
    <message>
        <source>You have played a whole game of chess. Well done!</source>
        <translation>チェスの ゲームを さいごまで やりとげました。よく できました！</translation>
    </message>
    <message>
        <source>You have given your first checkmate. Well done!</source>
        <translation>はじめての チェックメイトを きめました。よく できました！</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>ひづけ</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>サイン</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>A first chess game for children and their families.</source>
        <translation>子どもと家族のための、はじめてのチェス。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Keep all settings and saved games in this folder.</source>
        <translation>すべての設定とゲームの記録をこのフォルダーに保存します。</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Start a new game between two people: %1.</source>
        <translation>2人で対戦する新しいゲームを始めます：%1。</translation>
    </message>
    <message>
        <source>id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Use this language until Rookling closes: %1.</source>
        <translation>Rookling を終了するまで、この言語を使います：%1。</translation>
    </message>
    <message>
        <source>code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>A PGN or FEN file to open.</source>
        <translation>開く PGN または FEN ファイル。</translation>
    </message>
    <message>
        <source>[file]</source>
        <translation>[ファイル]</translation>
    </message>
    <message>
        <source>Only one game can be opened: give one file, or --rules.</source>
        <translation>開けるゲームは1つだけです。ファイル1つか --rules のどちらかを指定してください。</translation>
    </message>
    <message>
        <source>There is no file called &quot;%1&quot;.</source>
        <translation>「%1」というファイルはありません。</translation>
    </message>
    <message>
        <source>There is no display to open a window on; start Rookling from a desktop.</source>
        <translation>ウィンドウを開くディスプレイがありません。Rookling はデスクトップから起動してください。</translation>
    </message>
    <message>
        <source>There is no language called &quot;%1&quot;; choose from %2.</source>
        <translation>「%1」という言語はありません。%2 から選んでください。</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir にはフォルダー名が必要です。</translation>
    </message>
    <message>
        <source>There are no rules called &quot;%1&quot;; choose from %2.</source>
        <translation>「%1」というルールはありません。%2 から選んでください。</translation>
    </message>
</context>
<context>
    <name>Desktop</name>
    <message>
        <source>Chess for children</source>
        <translation>子ども向けチェス</translation>
    </message>
    <message>
        <source>A first chess game for children and their families</source>
        <translation>子どもと家族のための、はじめてのチェス</translation>
    </message>
    <message>
        <source>chess;children;kids;learn;puzzles;board game;</source>
        <translation>chess;チェス;子ども;子供;こども;キッズ;学習;パズル;ボードゲーム;</translation>
    </message>
    <message>
        <source>Rookling teaches chess to children of about 4 to 10. A child who cannot read yet finds the way by pictures and a coach who speaks, from stories about each piece to little games, puzzles and whole games.</source>
        <translation>Rookling は、4〜10歳ごろの子どもがチェスを学べるアプリです。まだ字が読めなくても、絵とコーチの声をたよりに、駒ごとのお話からミニゲーム、パズル、本格的な対局へと進めます。</translation>
    </message>
    <message>
        <source>Children play a friend or one of eight computer friends. Parents choose the help for each child. It works offline, with no account, advertising or tracking.</source>
        <translation>友だちとも、8人のコンピューターの友だちとも対戦できます。サポートの内容は、保護者が子どもごとに選べます。オフラインで動作し、アカウント登録も広告もトラッキングもありません。</translation>
    </message>
    <message>
        <source>Only if a grown-up allows it, and only while a child invites, joins or plays, it talks to another Rookling on the local network. It then sends, unencrypted, an animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases, but never a name.</source>
        <translation>保護者が許可した場合に限り、子どもが招待・参加・対局をしている間だけ、ローカルネットワーク上の別の Rookling と通信します。その際、動物のアイコン、ゲームのルール、ハンデ、持ち時間、指し手、6つの定型文を暗号化せずに送信しますが、名前は一切送信しません。</translation>
    </message>
</context>
<context>
    <name>DraftSheets</name>
    <message>
        <source>Who may still castle?</source>
        <translation>まだ キャスリングできるのは？</translation>
    </message>
    <message>
        <source>The king and the rook must stand where they start.</source>
        <translation>キングと ルークが、はじめの マスに いないと できないよ。</translation>
    </message>
    <message>
        <source>Castling is switched off on the grown-ups&apos; page, so nobody will castle.</source>
        <translation>おうちの ひとの ページで キャスリングを なしに しているから、どちらも できないよ。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>できた</translation>
    </message>
    <message>
        <source>Which game shall we play?</source>
        <translation>どの ゲームで あそぶ？</translation>
    </message>
    <message>
        <source>%1, queen&apos;s side</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>%1、クイーンがわ</translation>
    </message>
    <message>
        <source>%1, king&apos;s side</source>
        <translation>%1、キングがわ</translation>
    </message>
</context>
<context>
    <name>EndingRemarks</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>ひきわけ！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1の かち！</translation>
    </message>
    <message>
        <source>Stalemate! The king is not attacked, but his team has no move. For checkmate, he must be attacked too.</source>
        <translation>ステイルメイト！ キングは ねらわれていないけれど、うごかせる こまが ないよ。チェックメイトに するには、キングも ねらってね。</translation>
    </message>
    <message>
        <source>There are too few pieces left for anyone to give checkmate.</source>
        <translation>こまが すくなくて、どちらも チェックメイトできないよ。</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 75 turns each.</source>
        <translation>どちらも 75かいずつ、こまを とらず、ポーンも うごかさなかったよ。</translation>
    </message>
    <message>
        <source>The very same position came up five times.</source>
        <translation>まったく おなじ ならびかたが、5かい でてきたよ。</translation>
    </message>
    <message>
        <source>The king has been captured!</source>
        <translation>キングを つかまえた！</translation>
    </message>
    <message>
        <source>A pawn reached the far side!</source>
        <translation>ポーンが いちばん おくに ついたよ！</translation>
    </message>
    <message>
        <source>Every piece of the other team has been captured!</source>
        <translation>あいての チームの こまを ぜんぶ とったよ！</translation>
    </message>
    <message>
        <source>%1 has no move left.</source>
        <translation>%1は もう うごかせる こまが ないよ。</translation>
    </message>
    <message>
        <source>One team has no move left, so nobody wins.</source>
        <translation>かたほうの チームが もう うごけないから、かちまけは なしだよ。</translation>
    </message>
    <message>
        <source>Five quests done, and five crowns won!</source>
        <translation>クエストを 5つ クリアして、かんむりが 5つ そろったよ！</translation>
    </message>
    <message>
        <source>One team has no move left, so the most crowns win.</source>
        <translation>かたほうの チームが もう うごけないから、かんむりの おおい ほうが かちだよ。</translation>
    </message>
    <message>
        <source>One team has no move left, and you both have just as many crowns.</source>
        <translation>かたほうの チームが もう うごけなくて、かんむりの かずも おなじだよ。</translation>
    </message>
    <message>
        <source>The very same position came up three times.</source>
        <translation>まったく おなじ ならびかたが、3かい でてきたよ。</translation>
    </message>
    <message>
        <source>Nothing was captured and no pawn moved for 50 turns each.</source>
        <translation>どちらも 50かいずつ、こまを とらず、ポーンも うごかさなかったよ。</translation>
    </message>
    <message>
        <source>%1 gave up this game.</source>
        <translation>%1が こうさんしたよ。</translation>
    </message>
    <message>
        <source>You both agreed to share this game.</source>
        <translation>ふたりで ひきわけに きめたよ。</translation>
    </message>
    <message>
        <source>That is the result that was written down for this game.</source>
        <translation>この ゲームの きろくには、そう かいてあるよ。</translation>
    </message>
    <message>
        <source>One clock ran out, but the other team has too few pieces ever to give checkmate.</source>
        <translation>かたほうが じかんぎれ。でも、あいての チームは こまが たりなくて、どうやっても チェックメイトできないんだ。</translation>
    </message>
    <message>
        <source>%1 ran out of time. Even one small piece wins then, if it could ever give checkmate.</source>
        <translation>%1が じかんぎれ。そのときは、チェックメイトの チャンスが すこしでも あれば、ちいさな こま ひとつでも かちに なるよ。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1が じかんぎれに なったよ。</translation>
    </message>
    <message>
        <source>You may call it a draw.</source>
        <translation>ひきわけに できるよ。</translation>
    </message>
    <message>
        <source>The very same position has come up three times. You can also play on.</source>
        <translation>まったく おなじ ならびかたが、3かい でてきたよ。このまま つづけても いいよ。</translation>
    </message>
    <message>
        <source>Nothing has been captured and no pawn has moved for 50 turns each. You can also play on.</source>
        <translation>どちらも 50かいずつ、こまを とらず、ポーンも うごかしていないよ。このまま つづけても いいよ。</translation>
    </message>
    <message>
        <source>One team gave up, but the other has too few pieces ever to give checkmate.</source>
        <translation>かたほうが こうさんしたけど、もう かたほうは こまが すくなくて、チェックメイトできないよ。</translation>
    </message>
    <message>
        <source>Good try, %1!</source>
        <translation>%1、よく がんばったね！</translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>こんかいは %1の かち。</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>できたね！</translation>
    </message>
    <message>
        <source>Meet %1!</source>
        <translation>%1を しょうかいするよ！</translation>
    </message>
    <message>
        <source>Checkmate! The king is attacked and has no way out.</source>
        <translation>チェックメイト！ キングが ねらわれて、もう たすからないよ。</translation>
    </message>
    <message>
        <source>Good game, %1!</source>
        <translation>%1、いい しょうぶだったね！</translation>
    </message>
    <message>
        <source>Thanks for playing, %1!</source>
        <translation>%1、あそんでくれて ありがとう！</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>やったあ！</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>おみごと！</translation>
    </message>
    <message>
        <source>Three cheers!</source>
        <translation>ばんざーい！</translation>
    </message>
    <message>
        <source>Even champions lose games.</source>
        <translation>チャンピオンだって まける ことは あるよ。</translation>
    </message>
    <message>
        <source>Every game teaches you something.</source>
        <translation>あそぶ たびに、なにかを おぼえるよ。</translation>
    </message>
    <message>
        <source>The pieces are ready for another go.</source>
        <translation>こまたちは、もう いっかい あそびたいって。</translation>
    </message>
    <message>
        <source>The next game is a fresh start.</source>
        <translation>つぎの ゲームは、また さいしょからだよ。</translation>
    </message>
    <message>
        <source>I lose games too, and I live on the board!</source>
        <translation>ボードに すんでいる ぼくだって、まけるんだよ！</translation>
    </message>
    <message>
        <source>You captured a queen!</source>
        <translation>クイーンを とったね！</translation>
    </message>
    <message>
        <source>You got a pawn all the way across!</source>
        <translation>ポーンを いちばん おくまで すすめたね！</translation>
    </message>
    <message>
        <source>You captured quite a few pieces!</source>
        <translation>こまを たくさん とったね！</translation>
    </message>
    <message>
        <source>You kept going for a long time!</source>
        <translation>ながい あいだ がんばったね！</translation>
    </message>
    <message>
        <source>Enough pieces have been captured!</source>
        <translation>きめられた かずの こまを とったよ！</translation>
    </message>
    <message>
        <source>A piece reached the chequered flag!</source>
        <translation>こまが ゴールの はたに ついたよ！</translation>
    </message>
    <message>
        <source>Nobody could catch the queen!</source>
        <translation>だれも クイーンを つかまえられなかったよ！</translation>
    </message>
</context>
<context>
    <name>EveningRemarks</name>
    <message>
        <source>As it is</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>ボードを ぐるり</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>こまカード</translation>
    </message>
    <message>
        <source>Fewer pieces</source>
        <translation>こまを へらす</translation>
    </message>
    <message>
        <source>Without a rook</source>
        <translation>ルーク ひとつ なし</translation>
    </message>
    <message>
        <source>Without the queen</source>
        <translation>クイーン なし</translation>
    </message>
    <message>
        <source>Without the queen and a rook</source>
        <translation>クイーンと ルーク ひとつ なし</translation>
    </message>
    <message>
        <source>Without the queen and both rooks</source>
        <translation>クイーンと ルーク 2つ なし</translation>
    </message>
    <message>
        <source>Without the queen, rooks and knights</source>
        <translation>クイーン、ルーク、ナイト なし</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>コイン %nまい</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards for both</source>
        <translation>ふたりとも カード</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>カード %nまい</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n分</numerusform>
        </translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>とけい なし</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n second(s) a move</source>
        <extracomment>%1 is a time such as &quot;10 minutes&quot;.</extracomment>
        <translation>
            <numerusform>%1、1て ＋%nびょう</numerusform>
        </translation>
    </message>
    <message>
        <source>You both move only a piece that one of your cards shows.</source>
        <translation>ふたりとも、じぶんの カードに ある こまだけ うごかせるよ。</translation>
    </message>
    <message numerus="yes">
        <source>%1 may turn the board %n time(s), and take the other team.</source>
        <translation>
            <numerusform>%1は %nかい ボードを ぐるりと まわして、あいての チームを もらえるよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n card(s), and moves only a piece that a card shows.</source>
        <translation>
            <numerusform>%1は カードを %nまい もって、カードに ある こまだけ うごかすよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 starts with fewer pieces, to make it fair.</source>
        <translation>いい しょうぶに なるように、%1は こまを へらして はじめるよ。</translation>
    </message>
    <message>
        <source>%1 has been winning. Shall we make it even?</source>
        <translation>%1が よく かっているね。いい しょうぶに なるように する？</translation>
    </message>
    <message>
        <source>%1 still won. Shall we make it a little more even?</source>
        <translation>それでも %1の かち。もう すこし さを ちぢめる？</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) to turn the board</source>
        <translation>
            <numerusform>ボードを まわす コイン %nまい</numerusform>
        </translation>
    </message>
    <message>
        <source>No tokens left</source>
        <translation>コインは もう ないよ</translation>
    </message>
    <message>
        <source>In danger, any move is allowed!</source>
        <translation>あぶない ときは、どの こまでも いいよ！</translation>
    </message>
    <message>
        <source>Move one of these: %1</source>
        <extracomment>%1 is a list of pieces.</extracomment>
        <translation>どれかを うごかしてね：%1</translation>
    </message>
    <message>
        <source>A new card comes next turn.</source>
        <translation>つぎの ばんに あたらしい カードが くるよ。</translation>
    </message>
    <message>
        <source>Wheee! Round it goes!</source>
        <translation>わーい！ ぐるりん！</translation>
    </message>
    <message>
        <source>Hold on to your crowns!</source>
        <translation>かんむりを おさえて！</translation>
    </message>
    <message>
        <source>Topsy-turvy!</source>
        <translation>あべこべだ！</translation>
    </message>
    <message>
        <source>Now the pawns are dizzy!</source>
        <translation>ポーンが めを まわしちゃった！</translation>
    </message>
    <message>
        <source>%1 has turned the board, and you have swapped teams. Now %2 moves.</source>
        <translation>%1が ボードを まわして、チームが いれかわったよ。つぎは %2の ばん。</translation>
    </message>
    <message>
        <source>Psst! You have a token.</source>
        <translation>ねえねえ！ コインが あるよ。</translation>
    </message>
    <message>
        <source>The other team is much bigger now. You could turn the board and take it.</source>
        <translation>いまは あいての チームが ずっと つよいね。ボードを まわせば、きみの チームに できるよ。</translation>
    </message>
    <message>
        <source>%1 won! Shall we try it as it is?</source>
        <translation>%1の かち！ こんどは そのままで やってみる？</translation>
    </message>
    <message>
        <source>%1 won! Shall we try a little less help?</source>
        <translation>%1の かち！ おたすけを すこし へらしてみる？</translation>
    </message>
</context>
<context>
    <name>ExerciseRemarks</name>
    <message>
        <source>Your turn!</source>
        <translation>きみの ばんだよ！</translation>
    </message>
    <message>
        <source>Have a look!</source>
        <translation>よく みてね！</translation>
    </message>
    <message>
        <source>Remember this one?</source>
        <translation>これ、おぼえてる？</translation>
    </message>
    <message>
        <source>Look here.</source>
        <translation>ここを みて。</translation>
    </message>
    <message>
        <source>Try this move.</source>
        <translation>こう うごかしてみよう。</translation>
    </message>
    <message>
        <source>Here it is.</source>
        <translation>ここだよ。</translation>
    </message>
    <message>
        <source>Tap the square in the frame.</source>
        <translation>わくの ついた マスを タッチしてね。</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the queen.</source>
        <translation>やじるしの とおりに うごかして、クイーンを えらんでね。</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the rook.</source>
        <translation>やじるしの とおりに うごかして、ルークを えらんでね。</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the bishop.</source>
        <translation>やじるしの とおりに うごかして、ビショップを えらんでね。</translation>
    </message>
    <message>
        <source>Follow the arrow, and choose the knight.</source>
        <translation>やじるしの とおりに うごかして、ナイトを えらんでね。</translation>
    </message>
    <message>
        <source>Follow the arrow.</source>
        <translation>やじるしの とおりに うごかしてね。</translation>
    </message>
    <message>
        <source>There is a shorter way, too. Press Again to look for it.</source>
        <translation>もっと ちかみちも あるよ。「もういちど」を おして、さがしてみよう。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>チェックメイト</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>ステイルメイト</translation>
    </message>
    <message>
        <source>I can move</source>
        <translation>うごかせる</translation>
    </message>
    <message>
        <source>Wins points</source>
        <translation>とくする</translation>
    </message>
    <message>
        <source>Fair trade</source>
        <translation>おあいこ</translation>
    </message>
    <message>
        <source>Loses points</source>
        <translation>そんする</translation>
    </message>
    <message>
        <source>Start with one of these pieces.</source>
        <translation>この なかの どれかの こまから はじめよう。</translation>
    </message>
    <message>
        <source>Start with this piece.</source>
        <translation>この こまから はじめよう。</translation>
    </message>
    <message>
        <source>Tap it first. Then tap where it should go.</source>
        <translation>まず こまを タッチ。それから、いきたい マスを タッチしてね。</translation>
    </message>
    <message>
        <source>It is checkmate.</source>
        <translation>チェックメイトだよ。</translation>
    </message>
    <message>
        <source>Your king is in check, and no move can save him.</source>
        <translation>きみの キングは チェックされていて、どう うごかしても たすからないね。</translation>
    </message>
    <message>
        <source>It is stalemate.</source>
        <translation>ステイルメイトだよ。</translation>
    </message>
    <message>
        <source>Your king is not in check, but nothing can move.</source>
        <translation>きみの キングは チェックされていないけど、どの こまも うごけないね。</translation>
    </message>
    <message>
        <source>It is not checkmate, and not stalemate.</source>
        <translation>チェックメイトでも、ステイルメイトでも ないよ。</translation>
    </message>
    <message>
        <source>Tap the light bulb again for more help.</source>
        <translation>もっと しりたい ときは、もういちど でんきゅうを タッチしてね。</translation>
    </message>
    <message>
        <source>And this one?</source>
        <translation>じゃあ、これは？</translation>
    </message>
    <message>
        <source>Another one!</source>
        <translation>もう ひとつ！</translation>
    </message>
    <message>
        <source>Try the shining piece.</source>
        <translation>ひかっている こまで やってみよう。</translation>
    </message>
    <message>
        <source>Let me show you.</source>
        <translation>やってみせるね。</translation>
    </message>
    <message>
        <source>Like this!</source>
        <translation>こう するんだよ！</translation>
    </message>
    <message>
        <source>Now you try.</source>
        <translation>こんどは きみが やってみて。</translation>
    </message>
    <message>
        <source>That is how to write it.</source>
        <translation>そう、そう かくんだよ。</translation>
    </message>
    <message>
        <source>Keep going.</source>
        <translation>どんどん すすもう。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>FinishingRemarks</name>
    <message>
        <source>Keep off the crosses: they would be stalemate, and nobody would win.</source>
        <translation>バツの マスは よけてね。ステイルメイトで、ひきわけに なっちゃうよ。</translation>
    </message>
    <message>
        <source>Leave the other king a square to step to, or it is stalemate.</source>
        <translation>あいての キングが うごける マスを のこしてね。ないと ステイルメイトだよ。</translation>
    </message>
    <message>
        <source>Look closely: you can win now!</source>
        <translation>よく みて。いま かてるよ！</translation>
    </message>
    <message>
        <source>One move attacks the king and leaves him no way out.</source>
        <translation>キングを ねらって、にげみちも なくす うごかしかたが あるよ。</translation>
    </message>
    <message>
        <source>You can catch the king!</source>
        <translation>キングを つかまえられるよ！</translation>
    </message>
    <message>
        <source>Close the trap!</source>
        <translation>とじこめよう！</translation>
    </message>
    <message>
        <source>After this move, the king cannot get away.</source>
        <translation>こう うごかせば、キングは もう にげられないよ。</translation>
    </message>
    <message>
        <source>Capture a helper!</source>
        <translation>あいての なかまを とろう！</translation>
    </message>
    <message>
        <source>A king who is all alone is easier to catch.</source>
        <translation>ひとりぼっちの キングは、つかまえやすいよ。</translation>
    </message>
    <message>
        <source>Make a queen!</source>
        <translation>クイーンに なろう！</translation>
    </message>
    <message>
        <source>Walk your pawn to the far side, step by step.</source>
        <translation>ポーンを いっぽずつ、いちばん おくまで すすめよう。</translation>
    </message>
    <message>
        <source>Build a fence!</source>
        <translation>さくを つくろう！</translation>
    </message>
    <message>
        <source>The king cannot cross the line that your piece guards.</source>
        <translation>きみの こまが みはっている れつを、キングは こえられないよ。</translation>
    </message>
    <message>
        <source>Push him back!</source>
        <translation>おしもどそう！</translation>
    </message>
    <message>
        <source>One piece holds the fence. The other pushes the king one row back.</source>
        <translation>ひとつの こまは さくの かかり。もうひとつで、キングを 1れつ さがらせよう。</translation>
    </message>
    <message>
        <source>Run far away!</source>
        <translation>とおくへ にげよう！</translation>
    </message>
    <message>
        <source>The king is too close. Keep the fence, and move out of his reach.</source>
        <translation>キングが ちかすぎるよ。さくは そのままで、とどかない ところへ いこう。</translation>
    </message>
    <message>
        <source>Make his field smaller!</source>
        <translation>おにわを せまく しよう！</translation>
    </message>
    <message>
        <source>Move your fence closer to the king. You need no check.</source>
        <translation>さくを キングに ちかづけよう。チェックは しなくて いいよ。</translation>
    </message>
    <message>
        <source>Bring your king!</source>
        <translation>キングを つれてこよう！</translation>
    </message>
    <message>
        <source>Your team needs his help. Walk him closer.</source>
        <translation>きみの キングの たすけが いるよ。ちかくへ あるかせよう。</translation>
    </message>
    <message>
        <source>Wait for him!</source>
        <translation>まってみよう！</translation>
    </message>
    <message>
        <source>Keep your fence standing. Then the other king has to move.</source>
        <translation>さくは そのままに しておこう。あいての キングは うごくしか ないよ。</translation>
    </message>
    <message>
        <source>Get ready!</source>
        <translation>じゅんびしよう！</translation>
    </message>
    <message>
        <source>Follow the arrow to a better square.</source>
        <translation>やじるしの とおりに、もっと いい マスへ いこう。</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>%1 won</source>
        <translation>%1の かち</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>とちゅう</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>ひきわけ</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date as QDate::toString() takes it, such as 14 Mar 2026.</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>%1に ついか</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1 たい %2</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>おきにいり</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>パズル</translation>
    </message>
</context>
<context>
    <name>GamesReport</name>
    <message>
        <source>Games finished: %L1. Won: %L2. Drawn: %L3. Lost: %L4.</source>
        <translation>終えたゲーム：%L1。勝ち：%L2。引き分け：%L3。負け：%L4。</translation>
    </message>
    <message>
        <source>Time played, lessons included: %L1 h %L2 min.</source>
        <translation>プレイ時間（練習を含む）：%L1時間%L2分。</translation>
    </message>
    <message>
        <source>First finished game</source>
        <translation>はじめて最後まで対局</translation>
    </message>
    <message>
        <source>First win</source>
        <translation>初勝利</translation>
    </message>
    <message>
        <source>First win at Standard Chess</source>
        <translation>「ふつうの チェス」で初勝利</translation>
    </message>
    <message>
        <source>First win against %1</source>
        <translation>%1に初勝利</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>Something that a child did for the first time, and its date.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 Recent games with this mistake: %L2.</source>
        <extracomment>%1 is a kind of mistake, as a sentence.</extracomment>
        <translation>%1 このミスがあった最近のゲーム数：%L2。</translation>
    </message>
    <message>
        <source>Mistakes come back in Puzzles until they are solved twice without help. Learnt: %L1 of %L2.</source>
        <translation>ミスした局面は、ヒントなしで2回解けるまで「パズル」に出題されます。習得済み：%L2問中%L1問。</translation>
    </message>
    <message>
        <source>On a wooden board: set up only the pawns, and race. The first to reach the far side wins.</source>
        <translation>実物のボードで：ポーンだけを並べて競走しましょう。先にいちばん奥に着いたほうが勝ちです。</translation>
    </message>
    <message>
        <source>On a wooden board: play a game, and swap sides whenever your child asks.</source>
        <translation>実物のボードで：対局しながら、お子さまが望んだらいつでも白と黒を交代しましょう。</translation>
    </message>
    <message>
        <source>On a wooden board: scatter a king and a rook, and let your child find a square where a knight attacks both.</source>
        <translation>実物のボードで：キングとルークを適当に置き、ナイトで両方を狙えるマスをお子さまに探してもらいましょう。</translation>
    </message>
    <message>
        <source>On a wooden board: before each move, both of you point at any piece that attacks a king.</source>
        <translation>実物のボードで：毎回指す前に、キングを狙っている駒がないか、2人で指さして確かめましょう。</translation>
    </message>
    <message>
        <source>Letting the king be checkmated or trapped.</source>
        <translation>キングをチェックメイトされる、または追い詰められる。</translation>
    </message>
    <message>
        <source>On a wooden board: aim your queen and bishop at the pawn in front of the king&apos;s bishop, and let your child find ways to guard it. Then swap.</source>
        <translation>実物のボードで：キング側のビショップの前のポーンをクイーンとビショップで狙い、守り方をお子さまに探してもらいましょう。次は役を交代します。</translation>
    </message>
    <message>
        <source>Leaving a piece where it can be taken.</source>
        <translation>取られる場所に駒を置いたままにする。</translation>
    </message>
    <message>
        <source>On a wooden board: before letting go of a piece, both of you ask aloud, “Who can take it here?”</source>
        <translation>実物のボードで：駒から手を離す前に、2人とも「ここだと誰に取られる？」と声に出しましょう。</translation>
    </message>
    <message>
        <source>Overlooking a piece that could be won.</source>
        <translation>取れば得をする駒を見逃す。</translation>
    </message>
    <message>
        <source>On a wooden board: leave a piece unguarded on purpose now and then, and cheer when your child spots it.</source>
        <translation>実物のボードで：ときどきわざと駒を守らずに置き、お子さまが気づいたらほめてあげましょう。</translation>
    </message>
    <message>
        <source>Overlooking a checkmate.</source>
        <translation>チェックメイトを見逃す。</translation>
    </message>
    <message>
        <source>On a wooden board: keep only your king, and let your child catch it with two rooks.</source>
        <translation>実物のボードで：大人はキングだけにして、お子さまにルーク2つで捕まえてもらいましょう。</translation>
    </message>
    <message>
        <source>Giving stalemate when ahead.</source>
        <translation>優勢なのにステイルメイトにしてしまう。</translation>
    </message>
    <message>
        <source>On a wooden board: play a lone king against king and queen. Before each move, your child points at a square where your king can still go.</source>
        <translation>実物のボードで：大人はキングだけ、お子さまはキングとクイーンで対局します。毎回指す前に、大人のキングがまだ動けるマスをお子さまに指さしてもらいましょう。</translation>
    </message>
    <message>
        <source>Walking into a fork, a pin or a similar trick.</source>
        <translation>フォークやピンなどの技にかかる。</translation>
    </message>
    <message>
        <source>Overlooking a fork, a pin or a similar trick.</source>
        <translation>フォークやピンなどの技を見逃す。</translation>
    </message>
    <message>
        <source>Leaving the king where he can be taken.</source>
        <translation>取られる場所にキングを置いたままにする。</translation>
    </message>
    <message>
        <source>Overlooking that the other king could be taken.</source>
        <translation>相手のキングを取れるのに見逃す。</translation>
    </message>
    <message>
        <source>Games won: %L1.</source>
        <translation>勝ち：%L1局。</translation>
    </message>
    <message>
        <source>Games drawn: %L1.</source>
        <translation>引き分け：%L1局。</translation>
    </message>
    <message>
        <source>Games lost: %L1.</source>
        <translation>負け：%L1局。</translation>
    </message>
    <message>
        <source>Can play a game to its end.</source>
        <translation>対局を最後までできます。</translation>
    </message>
    <message>
        <source>Can win a game.</source>
        <translation>対局に勝てます。</translation>
    </message>
    <message>
        <source>Can win at Standard Chess.</source>
        <translation>「ふつうの チェス」で勝てます。</translation>
    </message>
    <message>
        <source>Can win against %1.</source>
        <translation>%1に勝てます。</translation>
    </message>
</context>
<context>
    <name>HelpCards</name>
    <message>
        <source>First steps</source>
        <translation>はじめて</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>練習中</translation>
    </message>
    <message>
        <source>Moves only</source>
        <translation>動きだけ</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>クラブルール</translation>
    </message>
    <message>
        <source>Custom help</source>
        <extracomment>A player&apos;s switches for help match none of the presets.</extracomment>
        <translation>個別設定</translation>
    </message>
    <message>
        <source>Every kind of help.</source>
        <translation>すべてのサポートあり。</translation>
    </message>
    <message>
        <source>Moves and dangers are marked.</source>
        <translation>動ける場所と危険を表示。</translation>
    </message>
    <message>
        <source>Dots show where a piece can go.</source>
        <translation>動ける場所を点で表示。</translation>
    </message>
    <message>
        <source>No help, and touch-move.</source>
        <translation>サポートなし、タッチアンドムーブあり。</translation>
    </message>
    <message>
        <source>How much help?</source>
        <translation>どのくらいサポートしますか？</translation>
    </message>
    <message>
        <source>A preset sets this player&apos;s help and rules. First steps leaves out en passant.</source>
        <translation>プリセットを選ぶと、このプレイヤーのサポートとルールが設定されます。「はじめて」ではアンパッサンを使いません。</translation>
    </message>
    <message>
        <source>This player has: %1</source>
        <translation>現在の設定：%1</translation>
    </message>
    <message>
        <source>A game at this computer follows a change at once, if its moves so far allow it.</source>
        <translation>このコンピューターでのゲームには、それまでの手と矛盾しなければ、変更がすぐに反映されます。</translation>
    </message>
    <message>
        <source>Two players whose rules differ play by the simpler ones.</source>
        <translation>ルール設定が違う2人は、やさしいほうのルールで対局します。</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>アンパッサン</translation>
    </message>
    <message>
        <source>A pawn may capture one that has just rushed past it; we suggest turning this off under age 7.</source>
        <translation>2マス進んで横に来た直後のポーンを、ポーンで取れます。7歳未満ではオフをおすすめします。</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>キャスリング</translation>
    </message>
    <message>
        <source>The king and a rook may move together, once in a game.</source>
        <translation>1回のゲームで一度だけ、キングとルークを同時に動かせます。</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>えほんのキャスリング</translation>
    </message>
    <message>
        <source>No square between king and rook may be attacked, which is a little stricter than the official rule.</source>
        <translation>キングとルークの間のマスが1つでもねらわれていると、キャスリングできません。公式ルールより少し厳しくなります。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>3回</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Help, one switch at a time</source>
        <translation>サポートを個別に設定</translation>
    </message>
    <message>
        <source>Show legal moves</source>
        <translation>動けるマスを表示</translation>
    </message>
    <message>
        <source>Dots show where a piece can go, and the coach points out special moves and the ways out of check.</source>
        <translation>駒が動けるマスを点で示し、特別な手やチェックの逃れ方をコーチが教えます。</translation>
    </message>
    <message>
        <source>Mark my pieces in danger</source>
        <translation>危ない駒に印をつける</translation>
    </message>
    <message>
        <source>Mark free captures</source>
        <translation>ただで取れる駒に印をつける</translation>
    </message>
    <message>
        <source>A star marks each piece that this player could win.</source>
        <translation>このプレイヤーが取ると得をする駒に、星をつけます。</translation>
    </message>
    <message>
        <source>Warn when my king can be taken</source>
        <translation>キングが取られそうなら知らせる</translation>
    </message>
    <message>
        <source>In Capture the King, the coach says when this player&apos;s king is attacked.</source>
        <translation>「キングとり」で、このプレイヤーのキングがねらわれるとコーチが知らせます。</translation>
    </message>
    <message>
        <source>Ask before a risky move</source>
        <translation>危ない手の前に確認する</translation>
    </message>
    <message>
        <source>Help to finish a game</source>
        <translation>ゲームの仕上げを手伝う</translation>
    </message>
    <message>
        <source>Far ahead, the coach offers to show how to checkmate. Far behind, it offers once to swap sides.</source>
        <translation>大きく優勢なときは、コーチがチェックメイトの仕方の案内を申し出ます。大きく劣勢なときは、一度だけチームの交代を提案します。</translation>
    </message>
    <message>
        <source>Say when I can win</source>
        <translation>勝てるときに知らせる</translation>
    </message>
    <message>
        <source>The coach says when checkmate is one move away, but not where.</source>
        <translation>あと1手でチェックメイトできるとき、コーチが知らせます。場所は教えません。</translation>
    </message>
    <message>
        <source>Take-backs</source>
        <translation>「まった」の回数</translation>
    </message>
    <message>
        <source>This is how many moves this player may take back in one game.</source>
        <translation>このプレイヤーが1回のゲームで手を戻せる回数です。</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ヒントの回数</translation>
    </message>
    <message>
        <source>This is how many hints this player may ask for in one game.</source>
        <translation>このプレイヤーが1回のゲームでヒントを使える回数です。</translation>
    </message>
    <message>
        <source>Always promote to a queen</source>
        <translation>常にクイーンにプロモーション</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen without a question.</source>
        <translation>いちばん奥に着いたポーンは、確認なしでクイーンになります。</translation>
    </message>
    <message>
        <source>Touch-move</source>
        <translation>タッチアンドムーブ</translation>
    </message>
    <message>
        <source>A piece that has been picked up must be moved, if it can move.</source>
        <translation>一度持った駒は、動かせる限りその駒を動かさなければなりません。</translation>
    </message>
    <message>
        <source>Voice and hand</source>
        <translation>音声と手のマーク</translation>
    </message>
    <message>
        <source>First steps turns the first two on. The other presets leave them as they are.</source>
        <translation>「はじめて」を選ぶと、最初の2つがオンになります。ほかのプリセットでは変わりません。</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>読み上げ</translation>
    </message>
    <message>
        <source>The coach reads everything out without being asked.</source>
        <translation>コーチがすべて自動で読み上げます。</translation>
    </message>
    <message>
        <source>Show the way</source>
        <translation>操作を案内する</translation>
    </message>
    <message>
        <source>A hand points at the next step, and buttons say what they are called.</source>
        <translation>手のマークが次の操作を指し示し、ボタンの名前を読み上げます。</translation>
    </message>
    <message>
        <source>Friends talk</source>
        <translation>友だちが話す</translation>
    </message>
    <message>
        <source>A computer friend says hello, and a few kind words now and then.</source>
        <translation>コンピューターの友だちがあいさつし、ときどき優しく声をかけます。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Each piece that the other side could win looks frightened.</source>
        <translation>相手に取られて損をしそうな駒が、おびえた顔になります。</translation>
    </message>
    <message>
        <source>A piece looks frightened over a risky square. The coach asks, once a turn, only if the king, the queen or the game is at stake.</source>
        <translation>危ないマスの上では駒がおびえた顔になります。コーチが確認するのは、キング、クイーン、勝敗に関わるときだけで、1手につき1回です。</translation>
    </message>
</context>
<context>
    <name>HelpOffer</name>
    <message>
        <source>You have not missed a checkmate for five games. Shall I stop telling you when there is one?</source>
        <translation>5ゲーム つづけて、チェックメイトを みのがさなかったね。もう おしえなくても いい？</translation>
    </message>
    <message>
        <source>You have not missed a free piece for five games. Shall we put the stars away?</source>
        <translation>5ゲーム つづけて、ただで とれる こまを みのがさなかったね。ほしの しるしは しまおうか？</translation>
    </message>
    <message>
        <source>I have not had to stop you for five games. Shall I stop asking before risky moves?</source>
        <translation>5ゲーム つづけて、いちども とめなくて よかったよ。あぶない ての まえに きくのは、もう やめようか？</translation>
    </message>
    <message>
        <source>You have kept your pieces safe for five games. Will you look out for danger by yourself?</source>
        <translation>5ゲーム つづけて、こまを ちゃんと まもれたね。これからは じぶんで きけんを みつけてみる？</translation>
    </message>
    <message>
        <source>You know how every piece moves. Shall we put the dots away?</source>
        <translation>こまの うごきかたは、ぜんぶ おぼえたね。てんの しるしは しまおうか？</translation>
    </message>
    <message>
        <source>You are getting strong!</source>
        <translation>つよく なってきたね！</translation>
    </message>
    <message>
        <source>Keep my help</source>
        <translation>まだ てつだって</translation>
    </message>
    <message>
        <source>I can do it myself</source>
        <translation>じぶんで できる</translation>
    </message>
</context>
<context>
    <name>HomeTiles</name>
    <message>
        <source>No check. Catch the king to win!</source>
        <translation>チェックは なし。キングを とったら かち！</translation>
    </message>
    <message>
        <source>The whole game, with a coach.</source>
        <translation>コーチと いっしょに、ほんものの チェス。</translation>
    </message>
    <message>
        <source>Little games</source>
        <translation>ミニゲーム</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>きろく</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>ルールの ほん</translation>
    </message>
    <message>
        <source>My journey</source>
        <translation>わたしの たび</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>あそびば</translation>
    </message>
</context>
<context>
    <name>HomeworkChapter</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>パズル %L1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A title that several puzzles share, and this one&apos;s number.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Take them all! Only you move.</source>
        <translation>ぜんぶ とろう！ うごかすのは きみだけだよ。</translation>
    </message>
    <message>
        <source>Here is a game to watch.</source>
        <translation>この ゲームを みてみよう。</translation>
    </message>
    <message>
        <source>Find the best move!</source>
        <translation>いちばん いい うごかしかたを みつけよう！</translation>
    </message>
    <message>
        <source>Find the checkmate!</source>
        <translation>チェックメイトを みつけよう！</translation>
    </message>
    <message>
        <source>Give checkmate in two moves!</source>
        <translation>2かい うごかして、チェックメイトしよう！</translation>
    </message>
    <message>
        <source>Give checkmate in three moves!</source>
        <translation>3かい うごかして、チェックメイトしよう！</translation>
    </message>
    <message>
        <source>Find the way to checkmate!</source>
        <translation>チェックメイトまでの みちを みつけよう！</translation>
    </message>
    <message>
        <source>How would you play from here?</source>
        <translation>ここから どう さす？</translation>
    </message>
    <message>
        <source>Have a look at this board.</source>
        <translation>この ボードを みてみよう。</translation>
    </message>
</context>
<context>
    <name>HomeworkSheets</name>
    <message>
        <source>Who gets these puzzles?</source>
        <translation>このパズルを誰に渡しますか？</translation>
    </message>
    <message>
        <source>Everyone with a tick will find them under Puzzles.</source>
        <translation>印をつけた全員の「パズル」に表示されます。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>プリント</translation>
    </message>
    <message>
        <source>Replay, or play on</source>
        <translation>リプレイ・続きをプレイ</translation>
    </message>
    <message>
        <source>Export for another family</source>
        <translation>ほかの家族用に書き出す</translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation>ごみ箱に移動</translation>
    </message>
    <message>
        <source>Puzzles %L1 to %L2, and then their answers. Pages: %L3.</source>
        <translation>パズル %L1〜%L2 と、その答えです。ページ数: %L3。</translation>
    </message>
    <message>
        <source>The next puzzles</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>The puzzles of this set are damaged. Open the teacher&apos;s file again.</source>
        <translation>このセットのパズルは壊れています。先生のファイルをもう一度開いてください。</translation>
    </message>
    <message>
        <source>Only a grown-up takes homework away.</source>
        <translation>宿題を外せるのは保護者だけです。</translation>
    </message>
    <message>
        <source>Puzzles is hidden from %1. A grown-up can show it again under Children.</source>
        <translation>%1には「パズル」が表示されていません。保護者の方が「お子さま」で再表示できます。</translation>
    </message>
</context>
<context>
    <name>LessonsReport</name>
    <message>
        <source>%1 (puzzles)</source>
        <translation>%1（パズル）</translation>
    </message>
    <message>
        <source>Go through “%1” together.</source>
        <translation>「%1」をいっしょに復習しましょう。</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”.</source>
        <translation>旅の次のステージは「%1」です。</translation>
    </message>
    <message>
        <source>The path is finished. Play a whole game together.</source>
        <translation>すべてのステージを終えました。いっしょに対局してみましょう。</translation>
    </message>
    <message>
        <source>The next set in Puzzles is “%1”.</source>
        <translation>「パズル」の次のセットは「%1」です。</translation>
    </message>
    <message>
        <source>The next stop on the journey is “%1”. It begins with a story.</source>
        <translation>旅の次のステージは「%1」です。お話から始まります。</translation>
    </message>
</context>
<context>
    <name>LinkConsent</name>
    <message>
        <source>Allow games between two computers?</source>
        <translation>2台のコンピューターでの対局を許可しますか？</translation>
    </message>
    <message>
        <source>Your system may ask about the network too. You can switch this off again under Grown-ups.</source>
        <translation>システムからもネットワークの使用について確認されることがあります。この設定は「保護者向け」でオフに戻せます。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>今はしない</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可する</translation>
    </message>
    <message>
        <source>A grown-up allows games between two computers.</source>
        <translation>2だいの コンピューターで あそぶには、おうちの ひとに きいてね。</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>おうちの ひとを よんできてね。</translation>
    </message>
    <message>
        <source>Rookling talks to another Rookling on your own network, and only while your child is inviting, joining or playing. There is no account and no server.</source>
        <translation>Rookling は、お子さまが招待・参加・対局をしている間だけ、同じネットワーク上の別の Rookling と通信します。アカウントもサーバーも使いません。</translation>
    </message>
    <message>
        <source>It sends her animal picture, the game&apos;s rules, head starts, clocks and moves, and six fixed phrases. It sends no name, and nobody can type to her.</source>
        <translation>送信するのは、お子さまの動物のアイコン、ゲームのルール、ハンデ、持ち時間、指し手、6つの定型文です。名前は送信せず、誰もお子さまに自由な文章を送ることはできません。</translation>
    </message>
    <message>
        <source>Nothing is encrypted, so others on the same network could see these things.</source>
        <translation>通信は暗号化されないため、同じネットワーク上のほかの人にこれらの内容が見える可能性があります。</translation>
    </message>
    <message>
        <source>This copy of Rookling lacks the part that talks to other computers. Installing it again should help.</source>
        <translation>この Rookling には、ほかのコンピューターと通信するための部分がありません。インストールし直すと解決するはずです。</translation>
    </message>
</context>
<context>
    <name>LinkRemarks</name>
    <message>
        <source>Apple</source>
        <translation>りんご</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>ふうせん</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>ふね</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>くるま</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>さかな</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>おはな</translation>
    </message>
    <message>
        <source>Ice cream</source>
        <translation>アイスクリーム</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>おつきさま</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>にじ</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>おひさま</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>き</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>かさ</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>こんにちは！</translation>
    </message>
    <message>
        <source>Good move!</source>
        <translation>うまいね！</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>しまった！</translation>
    </message>
    <message>
        <source>Let me think.</source>
        <translation>ちょっと かんがえるね。</translation>
    </message>
    <message>
        <source>Thank you!</source>
        <translation>ありがとう！</translation>
    </message>
    <message>
        <source>Good game!</source>
        <translation>いい ゲームだったね！</translation>
    </message>
    <message>
        <source>The two computers did not understand each other.</source>
        <translation>コンピューターどうしの おはなしが、うまく つうじなかったよ。</translation>
    </message>
    <message>
        <source>The other computer has a different version of Rookling. Ask a grown-up to put the same one on both.</source>
        <translation>あいての コンピューターの Rookling は、バージョンが ちがうよ。おうちの ひとに たのんで、おなじに してもらってね。</translation>
    </message>
    <message>
        <source>A message between the computers was too big.</source>
        <translation>コンピューターどうしの メッセージが おおきすぎたよ。</translation>
    </message>
    <message>
        <source>Too many messages came at once.</source>
        <translation>メッセージが いちどに たくさん きすぎたよ。</translation>
    </message>
    <message>
        <source>Those were not the pictures. Your friend has three new ones now, so look again!</source>
        <translation>えが ちがったみたい。ともだちの がめんに あたらしい えが 3つ でているから、もういちど みてね！</translation>
    </message>
    <message>
        <source>Three tries did not match, so the table has closed. Your friend can invite you again.</source>
        <translation>3かい あわなかったから、テーブルが しまったよ。ともだちに もういちど さそってもらおう。</translation>
    </message>
    <message>
        <source>Somebody else is at that table already.</source>
        <translation>その テーブルには、もう ほかの ひとが いるよ。</translation>
    </message>
    <message>
        <source>Your friend does not want to play just now.</source>
        <translation>ともだちは、いまは あそばないんだって。</translation>
    </message>
    <message>
        <source>A move came that the rules do not allow.</source>
        <translation>ルールでは できない うごきが とどいたよ。</translation>
    </message>
    <message>
        <source>A move came out of turn.</source>
        <translation>じゅんばんの ちがう うごきが とどいたよ。</translation>
    </message>
    <message>
        <source>The other computer&apos;s game is not the one that you both agreed on.</source>
        <translation>あいての コンピューターの ゲームが、ふたりで きめた ものと ちがうよ。</translation>
    </message>
    <message>
        <source>I am looking for %1.</source>
        <translation>%1を さがしているよ。</translation>
    </message>
    <message>
        <source>Your game is safe. It goes on when it is open on both computers and they can reach each other.</source>
        <translation>ゲームは ちゃんと のこっているよ。りょうほうの コンピューターで ひらいて、つながったら、つづきが できるよ。</translation>
    </message>
    <message>
        <source>%1 has left the table.</source>
        <translation>%1が テーブルを はなれたよ。</translation>
    </message>
    <message>
        <source>Your game is safe. You can wait, or finish it another day.</source>
        <translation>ゲームは ちゃんと のこっているよ。まっていても いいし、つづきは また こんどでも いいよ。</translation>
    </message>
    <message>
        <source>This computer cannot open a table just now. Closing other copies of Rookling may help.</source>
        <translation>いまは この コンピューターで テーブルを ひらけないよ。ほかに ひらいている Rookling を とじると、うまく いくかも。</translation>
    </message>
</context>
<context>
    <name>MistakeRemarks</name>
    <message>
        <source>Bump!</source>
        <translation>ごつん！</translation>
    </message>
    <message>
        <source>Careful!</source>
        <translation>きを つけて！</translation>
    </message>
    <message>
        <source>That square is guarded. You could be captured there.</source>
        <translation>その マスは ねらわれているよ。とられちゃうかも。</translation>
    </message>
    <message>
        <source>A dead end!</source>
        <translation>いきどまり！</translation>
    </message>
    <message>
        <source>From there, you cannot reach everything that is left.</source>
        <translation>そこからだと、のこりを ぜんぶは まわれないよ。</translation>
    </message>
    <message>
        <source>No check yet.</source>
        <translation>まだ チェックじゃ ないね。</translation>
    </message>
    <message>
        <source>Nothing attacks the king after that move.</source>
        <translation>それだと、どの こまも キングを ねらっていないよ。</translation>
    </message>
    <message>
        <source>That is safe, too!</source>
        <translation>それでも たすかるね！</translation>
    </message>
    <message>
        <source>But this time, find another way out.</source>
        <translation>でも こんどは、べつの ほうほうを みつけよう。</translation>
    </message>
    <message>
        <source>Nearly!</source>
        <translation>おしい！</translation>
    </message>
    <message>
        <source>That is check, but the king can step away.</source>
        <translation>チェックだけど、キングが にげられるよ。</translation>
    </message>
    <message>
        <source>That is check, but a piece can block it.</source>
        <translation>チェックだけど、ほかの こまで ふさがれちゃうよ。</translation>
    </message>
    <message>
        <source>That is check, but your piece can be captured.</source>
        <translation>チェックだけど、きみの こまが とられちゃうよ。</translation>
    </message>
    <message>
        <source>The king holds on.</source>
        <translation>キングが ねばっているよ。</translation>
    </message>
    <message>
        <source>After this answer, there is no checkmate in time.</source>
        <translation>あいてが こう うごくと、チェックメイトが まにあわないよ。</translation>
    </message>
    <message>
        <source>Look again.</source>
        <translation>もういちど みてみよう。</translation>
    </message>
    <message>
        <source>Another move wins more.</source>
        <translation>もっと とくする うごかしかたが あるよ。</translation>
    </message>
    <message>
        <source>Not safe yet.</source>
        <translation>まだ あぶないよ。</translation>
    </message>
    <message>
        <source>A piece of yours is still in danger.</source>
        <translation>きみの こまが まだ ねらわれているよ。</translation>
    </message>
    <message>
        <source>Not protected yet.</source>
        <translation>まだ まもれていないよ。</translation>
    </message>
    <message>
        <source>The piece needs to stay here, with a friend guarding it.</source>
        <translation>この こまは ここに おいたまま、なかまの こまで まもってね。</translation>
    </message>
    <message>
        <source>That is another move.</source>
        <translation>それは べつの うごきだね。</translation>
    </message>
    <message>
        <source>In castling, the king takes two steps to the side.</source>
        <translation>キャスリングでは、キングが よこに 2マス すすむよ。</translation>
    </message>
    <message>
        <source>Your pawn captures by stepping behind the other pawn.</source>
        <translation>あいての ポーンの うしろへ すすんで とるんだよ。</translation>
    </message>
    <message>
        <source>This time, choose the queen.</source>
        <translation>こんどは クイーンを えらんでね。</translation>
    </message>
    <message>
        <source>No queen that way.</source>
        <translation>それだと クイーンに なれないよ。</translation>
    </message>
    <message>
        <source>Your pawn would not get there safely in time.</source>
        <translation>ポーンが ぶじに つくのが、まにあわなくなっちゃうよ。</translation>
    </message>
    <message>
        <source>Try another piece.</source>
        <translation>べつの こまで やってみよう。</translation>
    </message>
    <message>
        <source>The frame shows who should move.</source>
        <translation>わくの ついた こまを うごかしてね。</translation>
    </message>
    <message>
        <source>Try another square.</source>
        <translation>べつの マスに してみよう。</translation>
    </message>
    <message>
        <source>The frame shows where to go.</source>
        <translation>わくの ついた マスへ いこう。</translation>
    </message>
    <message>
        <source>That square is %1.</source>
        <translation>その マスは %1 だよ。</translation>
    </message>
    <message>
        <source>Letters run along the bottom, and numbers up the side.</source>
        <translation>アルファベットは したに、すうじは よこに ならんでいるよ。</translation>
    </message>
    <message>
        <source>Not there.</source>
        <translation>ほかの マスだよ。</translation>
    </message>
    <message>
        <source>That is not the empty square where this piece starts.</source>
        <translation>この こまが はじめに いる、あいた マスを さがしてね。</translation>
    </message>
    <message>
        <source>Look for a light square in a corner near you.</source>
        <translation>てまえの すみに ある、あかるい マスを さがしてね。</translation>
    </message>
    <message>
        <source>A queen is worth 9, a rook 5, a bishop or knight 3, and a pawn 1.</source>
        <translation>クイーンは 9てん、ルークは 5てん、ビショップと ナイトは 3てん、ポーンは 1てんだよ。</translation>
    </message>
    <message>
        <source>Nothing on that square attacks your king.</source>
        <translation>その マスには、きみの キングを ねらっている こまは いないよ。</translation>
    </message>
    <message>
        <source>No piece of yours is in danger on that square.</source>
        <translation>その マスには、きみの あぶない こまは いないよ。</translation>
    </message>
    <message>
        <source>Your king is in check.</source>
        <translation>きみの キングは チェックされているよ。</translation>
    </message>
    <message>
        <source>The dotted arrow shows who attacks him.</source>
        <translation>てんてんの やじるしで、だれが ねらっているか わかるよ。</translation>
    </message>
    <message>
        <source>Your king is not in check.</source>
        <translation>きみの キングは チェックされていないよ。</translation>
    </message>
    <message>
        <source>Nobody attacks the square he stands on.</source>
        <translation>キングの いる マスは、だれにも ねらわれていないね。</translation>
    </message>
    <message>
        <source>You can still move.</source>
        <translation>まだ うごかせるよ。</translation>
    </message>
    <message>
        <source>The arrow shows a move that is left.</source>
        <translation>ほら、やじるしの ように うごけるね。</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>もう うごかせないね。</translation>
    </message>
    <message>
        <source>Your king has no safe square, and no friend can help.</source>
        <translation>キングが いける あんぜんな マスは ないし、なかまも たすけられないよ。</translation>
    </message>
    <message>
        <source>That move is allowed.</source>
        <translation>そう うごかしても いいんだよ。</translation>
    </message>
    <message>
        <source>No rule stops it here.</source>
        <translation>ここでは ルールどおりに できるよ。</translation>
    </message>
    <message>
        <source>That capture wins points.</source>
        <translation>それを とると、とくするよ。</translation>
    </message>
    <message>
        <source>You get more than you give.</source>
        <translation>とられる てんすうより、とる てんすうの ほうが おおいね。</translation>
    </message>
    <message>
        <source>That is a fair trade.</source>
        <translation>おあいこの こうかんだよ。</translation>
    </message>
    <message>
        <source>Both sides get the same points.</source>
        <translation>どちらも おなじ てんすうを とるね。</translation>
    </message>
    <message>
        <source>That capture loses points.</source>
        <translation>それを とると、そんするよ。</translation>
    </message>
    <message>
        <source>They capture back, and get more than you.</source>
        <translation>とりかえされて、あいての てんすうの ほうが おおくなるね。</translation>
    </message>
    <message>
        <source>That move cannot be played here.</source>
        <translation>ここでは、そう うごかす ことは できないんだ。</translation>
    </message>
    <message>
        <source>The pawn gets away.</source>
        <translation>ポーンに にげられちゃうよ。</translation>
    </message>
    <message>
        <source>Your king has to step into the pawn&apos;s square.</source>
        <translation>キングを ポーンの ましかくに いれてね。</translation>
    </message>
    <message>
        <source>The kings should face each other, with one square between.</source>
        <translation>キングどうしが、1マス あけて むかいあうように しよう。</translation>
    </message>
    <message>
        <source>You have more attackers.</source>
        <translation>きみの せめる こまの ほうが おおいよ。</translation>
    </message>
    <message>
        <source>Count the arrows from each team.</source>
        <translation>それぞれの チームの やじるしを かぞえてみよう。</translation>
    </message>
    <message>
        <source>It has enough guards.</source>
        <translation>まもる こまは たりているよ。</translation>
    </message>
    <message>
        <source>Your king catches the pawn.</source>
        <translation>きみの キングは ポーンに おいつくよ。</translation>
    </message>
    <message>
        <source>He can step into the pawn&apos;s square.</source>
        <translation>ポーンの ましかくに はいれるね。</translation>
    </message>
    <message>
        <source>Your king cannot step into the pawn&apos;s square.</source>
        <translation>きみの キングは、ポーンの ましかくに はいれないよ。</translation>
    </message>
    <message>
        <source>The arrow shows how the other side would answer.</source>
        <translation>あいては やじるしの ように うごいてくるよ。</translation>
    </message>
    <message>
        <source>This puzzle has another answer.</source>
        <translation>この パズルの こたえは、べつの うごかしかただよ。</translation>
    </message>
    <message>
        <source>Your piece cannot capture anything there.</source>
        <translation>そこでは なにも とれないよ。</translation>
    </message>
    <message>
        <source>From there it does not attack the king.</source>
        <translation>そこからは キングを ねらえないよ。</translation>
    </message>
    <message>
        <source>That is check!</source>
        <translation>チェックだね！</translation>
    </message>
    <message>
        <source>But the king can still be saved. Try another square.</source>
        <translation>でも、キングは まだ たすかるよ。ほかの マスを ためしてね。</translation>
    </message>
    <message>
        <source>Something is in the way.</source>
        <translation>とちゅうに なにか あるよ。</translation>
    </message>
    <message>
        <source>Castling has a sign of its own.</source>
        <translation>キャスリングには、とくべつな かきかたが あるよ。</translation>
    </message>
    <message>
        <source>First comes who captures, then a cross, and then the square.</source>
        <translation>さいしょに だれが とるか、つぎに ばつじるし、それから マスを かくよ。</translation>
    </message>
    <message>
        <source>A pawn has no letter. You write only its new square.</source>
        <translation>ポーンには アルファベットが ないよ。いきさきの マスだけ かこう。</translation>
    </message>
    <message>
        <source>First comes the piece&apos;s letter, and then its new square.</source>
        <translation>さいしょに こまの アルファベット、つぎに いきさきの マスを かくよ。</translation>
    </message>
    <message>
        <source>The arrow shows a strong move that they could still make.</source>
        <translation>あいてには、まだ やじるしの つよい てが あるよ。</translation>
    </message>
    <message>
        <source>Try another way.</source>
        <translation>ほかの やりかたを ためそう。</translation>
    </message>
    <message>
        <source>That way, you cannot reach the frame safely in time.</source>
        <translation>その みちだと、きめられた かいすうで あんぜんに わくまで いけないよ。</translation>
    </message>
    <message>
        <source>After that check, their threat is still there.</source>
        <translation>その チェックの あとも、あいての ねらいは のこっているよ。</translation>
    </message>
    <message>
        <source>That is no draw.</source>
        <translation>それでは ひきわけに ならないよ。</translation>
    </message>
    <message>
        <source>After this answer, the game goes on and you are still losing.</source>
        <translation>こう かえされると、ゲームは つづいて、まけそうな ままだよ。</translation>
    </message>
    <message>
        <source>A capital letter names the piece, and the end names its new square.</source>
        <translation>おおもじは こまの なまえ。さいごは いきさきの マスだよ。</translation>
    </message>
    <message>
        <source>The dotted arrow shows the move that is written so.</source>
        <translation>そう かくのは、てんてんの やじるしの てだよ。</translation>
    </message>
    <message>
        <source>Find the pawn of yours that no pawn of theirs can block or capture on its way.</source>
        <translation>あいての ポーンに ふさがれず、とられずに すすめる、きみの ポーンを さがそう。</translation>
    </message>
</context>
<context>
    <name>NamedMoves</name>
    <message>
        <source>pawn</source>
        <extracomment>This and the next ten texts are never shown. Each lists, with | between them, how words begin by which a grandparent would say this in a message about a chess move, as in &quot;pawn takes on e5&quot;. Give stems, and common other names.</extracomment>
        <translation>ポーン|ぽーん</translation>
    </message>
    <message>
        <source>knight|horse</source>
        <translation>ナイト|桂馬</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>ビショップ|びしょっぷ</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>ルーク|ルック|飛車</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>クイーン|クィーン|女王</translation>
    </message>
    <message>
        <source>king</source>
        <translation>キング|王様|王さま|おうさま</translation>
    </message>
    <message>
        <source>take|taking|took|captur</source>
        <translation>を取|で取|をとる|をとり|をとっ|でとる|でとり|でとっ</translation>
    </message>
    <message>
        <source>castle|castling</source>
        <translation>キャスリング|キャッスリング|入城</translation>
    </message>
    <message>
        <source>short|kingside|king side|king&apos;s side</source>
        <translation>ショート|キングサイド|キング側</translation>
    </message>
    <message>
        <source>long|queenside|queen side|queen&apos;s side</source>
        <translation>ロング|クイーンサイド|クィーンサイド|クイーン側</translation>
    </message>
    <message>
        <source>not |instead of</source>
        <translation>not |instead of</translation>
    </message>
    <message>
        <source>take care|take your time|so long|long time|shortly|rookie</source>
        <extracomment>Never shown. Common words that begin as one of those does, but say nothing of a move.</extracomment>
        <translation>ランキング|ウォーキング|クッキング</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Team Honey</source>
        <translation>はちみつチーム</translation>
    </message>
    <message>
        <source>Team Plum</source>
        <translation>すももチーム</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>キツネ</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>フクロウ</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>ネコ</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>クマ</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>ウサギ</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>カエル</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>パンダ</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>ライオン</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>ペンギン</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>ゾウ</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>イヌ</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>ネズミ</translation>
    </message>
    <message>
        <source>White</source>
        <translation>しろ</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>くろ</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>はちみつ</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>すもも</translation>
    </message>
    <message>
        <source>%1 plays the white pieces!</source>
        <translation>%1は しろの こまだよ！</translation>
    </message>
    <message>
        <source>%1 plays the black pieces!</source>
        <translation>%1は くろの こまだよ！</translation>
    </message>
    <message>
        <source>%1 plays for Team Honey!</source>
        <translation>%1は はちみつチームだよ！</translation>
    </message>
    <message>
        <source>%1 plays for Team Plum!</source>
        <translation>%1は すももチームだよ！</translation>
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
        <translation>%1、それでも いい？</translation>
    </message>
    <message>
        <source>%1 would like to take a move back.</source>
        <translation>%1が 「まった」を したいんだって。</translation>
    </message>
    <message>
        <source>%1 would like a draw. Then nobody wins and nobody loses.</source>
        <translation>%1が ひきわけに したいんだって。ひきわけは、かちも まけも なしだよ。</translation>
    </message>
    <message>
        <source>%1 would like to start a new game.</source>
        <translation>%1が あたらしい ゲームを はじめたいんだって。</translation>
    </message>
    <message>
        <source>Tap the tick or the cross on your card.</source>
        <translation>じぶんの カードの、「はい」の しるしか バツを タッチしてね。</translation>
    </message>
    <message>
        <source>We are asking %1.</source>
        <translation>%1に きいているよ。</translation>
    </message>
    <message>
        <source>Let&apos;s wait for the answer.</source>
        <translation>へんじを まとうね。</translation>
    </message>
    <message>
        <source>%1 wants to play on.</source>
        <translation>%1は まだ つづけたいんだって。</translation>
    </message>
    <message>
        <source>Keep going! A lot can still happen.</source>
        <translation>つづけよう！ まだまだ わからないよ。</translation>
    </message>
    <message>
        <source>%1, do you want to give up?</source>
        <translation>%1、こうさんする？</translation>
    </message>
    <message>
        <source>Then this game is over.</source>
        <translation>そうすると、この ゲームは おしまいだよ。</translation>
    </message>
    <message>
        <source>Yes, take it back</source>
        <translation>もどして いいよ</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>ひきわけに する</translation>
    </message>
    <message>
        <source>Yes, a new game</source>
        <translation>あたらしい ゲームに する</translation>
    </message>
</context>
<context>
    <name>PairCoach</name>
    <message>
        <source>Wins so far: %1 %2, %3 %4.</source>
        <extracomment>%1 and %3 are names, and %2 and %4 their numbers of wins.</extracomment>
        <translation>これまでに かった かず：%1 %2かい、%3 %4かい。</translation>
    </message>
    <message>
        <source>Draws: %L1.</source>
        <translation>ひきわけ：%L1かい。</translation>
    </message>
</context>
<context>
    <name>PieceNames</name>
    <message>
        <source>Pawn</source>
        <translation>ポーン</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>ナイト</translation>
    </message>
    <message>
        <source>Bishop</source>
        <translation>ビショップ</translation>
    </message>
    <message>
        <source>Rook</source>
        <translation>ルーク</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>King</source>
        <translation>キング</translation>
    </message>
    <message>
        <source>white pawn</source>
        <translation>しろの ポーン</translation>
    </message>
    <message>
        <source>white knight</source>
        <translation>しろの ナイト</translation>
    </message>
    <message>
        <source>white bishop</source>
        <translation>しろの ビショップ</translation>
    </message>
    <message>
        <source>white rook</source>
        <translation>しろの ルーク</translation>
    </message>
    <message>
        <source>white queen</source>
        <translation>しろの クイーン</translation>
    </message>
    <message>
        <source>white king</source>
        <translation>しろの キング</translation>
    </message>
    <message>
        <source>black pawn</source>
        <translation>くろの ポーン</translation>
    </message>
    <message>
        <source>black knight</source>
        <translation>くろの ナイト</translation>
    </message>
    <message>
        <source>black bishop</source>
        <translation>くろの ビショップ</translation>
    </message>
    <message>
        <source>black rook</source>
        <translation>くろの ルーク</translation>
    </message>
    <message>
        <source>black queen</source>
        <translation>くろの クイーン</translation>
    </message>
    <message>
        <source>black king</source>
        <translation>くろの キング</translation>
    </message>
</context>
<context>
    <name>PlayRemarks</name>
    <message>
        <source>Do what your card shows to win a crown. Five crowns win the game.</source>
        <translation>カードの とおりに できたら、かんむりが もらえるよ。5つ あつめたら かち。</translation>
    </message>
    <message>
        <source>Get a pawn to the far side, or capture the whole other team.</source>
        <translation>ポーンを いちばん おくまで すすめるか、あいての こまを ぜんぶ とろう。</translation>
    </message>
    <message>
        <source>Trap the other king to win.</source>
        <translation>あいての キングを おいつめたら かちだよ。</translation>
    </message>
    <message>
        <source>Catch the other king to win, and keep yours safe.</source>
        <translation>あいての キングを とったら かち。じぶんの キングは まもってね。</translation>
    </message>
    <message>
        <source>Your king is attacked. Capture the attacker, block it or move away.</source>
        <translation>きみの キングが ねらわれているよ。ねらっている こまを とるか、みちを ふさぐか、にげよう。</translation>
    </message>
    <message>
        <source>Two pieces attack your king at once, so he has to move.</source>
        <translation>2つの こまに いちどに ねらわれているから、キングが にげるしか ないよ。</translation>
    </message>
    <message>
        <source>A knight attacks your king. Knights jump, so this check cannot be blocked.</source>
        <translation>ナイトが きみの キングを ねらっているよ。ナイトは とびこえるから、この チェックは ふさげないんだ。</translation>
    </message>
    <message>
        <source>Check!</source>
        <translation>チェック！</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>とる</translation>
    </message>
    <message>
        <source>You can capture the attacker.</source>
        <translation>ねらっている こまを とれるよ。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ふさぐ</translation>
    </message>
    <message>
        <source>You can put a piece in the attacker&apos;s way.</source>
        <translation>あいだに こまを いれて、みちを ふさげるよ。</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>にげる</translation>
    </message>
    <message>
        <source>Your king can step to a safe square.</source>
        <translation>キングは あんぜんな マスへ にげられるよ。</translation>
    </message>
    <message>
        <source>Look out!</source>
        <translation>あぶない！</translation>
    </message>
    <message>
        <source>Your king could be taken. Can you keep him safe?</source>
        <translation>きみの キングが とられそう。まもれるかな？</translation>
    </message>
    <message>
        <source>You can castle!</source>
        <translation>キャスリングできるよ！</translation>
    </message>
    <message>
        <source>Move your king two squares towards the rook, and the rook hops over him.</source>
        <translation>キングを ルークの ほうへ 2マス うごかすと、ルークが キングを とびこえるよ。</translation>
    </message>
    <message>
        <source>That was castling!</source>
        <translation>いまのが キャスリング！</translation>
    </message>
    <message>
        <source>The king took two steps and the rook hopped over him, all in one move.</source>
        <translation>キングが 2マス すすんで、ルークが とびこえたね。これで 1かいぶんだよ。</translation>
    </message>
    <message>
        <source>You can capture en passant!</source>
        <translation>アンパッサンで とれるよ！</translation>
    </message>
    <message>
        <source>That pawn rushed past yours. Right now, you may capture it on the square that it skipped.</source>
        <translation>あいての ポーンが かけぬけようと しているよ。いまだけ、その ポーンが とおりすぎた マスで とれるんだ。</translation>
    </message>
    <message>
        <source>That was en passant!</source>
        <translation>いまのが アンパッサン！</translation>
    </message>
    <message>
        <source>A pawn that rushes past another with a double step can be captured on the square that it skipped.</source>
        <translation>2マス すすんで あいての ポーンの よこに きた ポーンは、とおりすぎた マスで とられる ことが あるよ。</translation>
    </message>
    <message>
        <source>That was a promotion!</source>
        <translation>いまのが プロモーション！</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, a rook, a bishop or a knight.</source>
        <translation>いちばん おくに ついた ポーンは、クイーン、ルーク、ビショップ、ナイトの どれかに なるよ。</translation>
    </message>
    <message>
        <source>White castles, with the king on %1.</source>
        <translation>しろが キャスリング。キングは %1 に うごいたよ。</translation>
    </message>
    <message>
        <source>Black castles, with the king on %1.</source>
        <translation>くろが キャスリング。キングは %1 に うごいたよ。</translation>
    </message>
    <message>
        <source>Moved: %1, from %2 to %3.</source>
        <extracomment>%1 is a piece, such as &quot;white pawn&quot;; %2 and %3 are squares.</extracomment>
        <translation>%1が、%2 から %3 に うごいたよ。</translation>
    </message>
    <message>
        <source>Captured: %1.</source>
        <translation>%1を とったよ。</translation>
    </message>
    <message>
        <source>New piece: %1.</source>
        <translation>%1に なったよ。</translation>
    </message>
    <message>
        <source>Capture the whole other team to win.</source>
        <translation>あいての こまを ぜんぶ とったら かちだよ。</translation>
    </message>
    <message>
        <source>Catch all the pawns. Do not let one get to your side!</source>
        <translation>ポーンを ぜんぶ つかまえよう。こっちの はしまで こさせないでね！</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>てを もどしたよ。</translation>
    </message>
    <message>
        <source>Get to the chequered flag!</source>
        <translation>ゴールの はたまで いこう！</translation>
    </message>
    <message numerus="yes">
        <source>Do not get caught! Stay safe for %n more move(s).</source>
        <translation>
            <numerusform>つかまらないでね！ あと %nかい にげきろう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Run away!</source>
        <translation>にげよう！</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n more piece(s) to win!</source>
        <translation>
            <numerusform>こまを あと %nこ とったら かちだよ！</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PostRemarks</name>
    <message>
        <source>Your move is ready for the post!</source>
        <translation>きみの うごきを かいた おてがみが できたよ！</translation>
    </message>
    <message>
        <source>Your invitation is ready!</source>
        <translation>しょうたいじょうが できたよ！</translation>
    </message>
    <message>
        <source>Please fetch a grown-up to send it to %1.</source>
        <translation>おうちの ひとを よんで、%1に おくってもらってね。</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>%1の へんじを まっているよ。</translation>
    </message>
    <message>
        <source>The post can take a while. You can play something else until it comes.</source>
        <translation>おてがみは じかんが かかる ことも あるよ。とどくまで、ほかの ことを して あそべるよ。</translation>
    </message>
    <message>
        <source>%1 has moved!</source>
        <translation>%1が うごかしたよ！</translation>
    </message>
    <message>
        <source>Now it is your turn. Take all the time that you like.</source>
        <translation>こんどは きみの ばん。すきなだけ ゆっくり かんがえてね。</translation>
    </message>
    <message>
        <source>Your turn with %1</source>
        <translation>%1との ゲーム：きみの ばん</translation>
    </message>
    <message>
        <source>Send to %1</source>
        <translation>%1に おくろう</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>%1の へんじまち</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <extracomment>%2 and %3 are squares, such as g1 and f3.</extracomment>
        <translation>%1が %2 から %3 に うごかしたよ。</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post: %2.</source>
        <translation>%1から、おてがみチェスの おさそいです：%2。</translation>
    </message>
    <message>
        <source>The game is over, and %1 wins.</source>
        <translation>ゲームは おしまい。%1の かちです。</translation>
    </message>
    <message>
        <source>The game ends in a draw.</source>
        <translation>ゲームは ひきわけで おわりました。</translation>
    </message>
    <message>
        <source>Your turn, %1! Reply with your move, or paste this text into Rookling.</source>
        <translation>%1の ばんです！ 指し手を返信するか、このテキストを Rookling に貼り付けてください。</translation>
    </message>
    <message>
        <source>This does not follow from your game: move %L1 is different. Send your letter again.</source>
        <translation>こちらのゲームと内容が合いません。%L1手目が違います。手紙をもう一度送ってください。</translation>
    </message>
    <message>
        <source>This has a move that is not for %1 to make. Each side makes one move in turn.</source>
        <translation>%1の番ではない指し手が含まれています。1手ずつ交互に指してください。</translation>
    </message>
    <message>
        <source>The game with %1 is already over.</source>
        <translation>%1とのゲームはすでに終わっています。</translation>
    </message>
    <message>
        <source>This says that %1 has won, but the board does not show it.</source>
        <translation>%1の勝ちと書かれていますが、盤面はそうなっていません。</translation>
    </message>
    <message>
        <source>You have had this answer from %1 already.</source>
        <translation>%1からのこの返事は、すでに受け取っています。</translation>
    </message>
    <message>
        <source>This is your own letter to %1. It has no answer in it.</source>
        <translation>これはこちらから%1に宛てた手紙です。返事は含まれていません。</translation>
    </message>
    <message>
        <source>This is an old letter. The game with %1 has gone on since.</source>
        <translation>これは古い手紙です。%1とのゲームは、その後さらに進んでいます。</translation>
    </message>
    <message>
        <source>There is no move in this.</source>
        <translation>指し手が含まれていません。</translation>
    </message>
    <message>
        <source>This is not from the game with %1.</source>
        <translation>これは%1とのゲームのものではありません。</translation>
    </message>
    <message>
        <source>%1 gives up.</source>
        <translation>%1が こうさんしました。</translation>
    </message>
    <message>
        <source>%1 asks for a draw.</source>
        <translation>%1が ひきわけに したいそうです。</translation>
    </message>
    <message>
        <source>That move cannot be played by the rules of this game.</source>
        <translation>その手は、このゲームのルールでは指せません。</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>指し手 %1 は、この局面では指せません。</translation>
    </message>
    <message>
        <source>%1 fits more than one move. Ask which square it starts from.</source>
        <translation>%1 に当てはまる手が複数あります。どのマスから動かすのか聞いてください。</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>指し手 %1 には、ポーンがどの駒になるかが書かれていません。</translation>
    </message>
    <message>
        <source>The move numbers do not fit this game.</source>
        <translation>手数の番号がこのゲームと合いません。</translation>
    </message>
    <message>
        <source>“%1” is not a move.</source>
        <translation>「%1」は指し手ではありません。</translation>
    </message>
    <message>
        <source>This letter is damaged or cut short. Ask for it again.</source>
        <translation>この手紙は破損しているか、途中で切れています。もう一度送ってもらってください。</translation>
    </message>
    <message>
        <source>If a wrong answer was entered here, open the game, and choose More and then Undo the answer.</source>
        <translation>こちらで間違った返事を入力した場合は、ゲームを開き、「そのほか」から「へんじを とりけす」を選んでください。</translation>
    </message>
    <message>
        <source>This fits more than one move. Move the piece on this board.</source>
        <translation>当てはまる手が複数あります。このボードで駒を動かしてください。</translation>
    </message>
    <message>
        <source>I cannot find a move in this that %1 could play now. Move the piece on this board.</source>
        <translation>%1がいま指せる手が見つかりません。このボードで駒を動かしてください。</translation>
    </message>
</context>
<context>
    <name>PraiseRemarks</name>
    <message>
        <source>Well done!</source>
        <translation>よく できました！</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>できたね！</translation>
    </message>
    <message>
        <source>Good thinking!</source>
        <translation>よく かんがえたね！</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>やったあ！</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>すばらしい！</translation>
    </message>
    <message>
        <source>You captured it in one move.</source>
        <translation>1かいで とれたね。</translation>
    </message>
    <message>
        <source>You captured them all, by the shortest way.</source>
        <translation>いちばんの ちかみちで、ぜんぶ とれたね。</translation>
    </message>
    <message>
        <source>You kept off every guarded square.</source>
        <translation>ねらわれている マスを ぜんぶ よけたね。</translation>
    </message>
    <message>
        <source>You found the shortest way.</source>
        <translation>いちばんの ちかみちを みつけたね。</translation>
    </message>
    <message>
        <source>Your little pawn gave checkmate.</source>
        <translation>ちいさな ポーンが チェックメイトしたね。</translation>
    </message>
    <message>
        <source>Your knight jumped in, and the king has no way out.</source>
        <translation>ナイトが とびこんで、キングは もう にげられないね。</translation>
    </message>
    <message>
        <source>Your bishop gives check, and the king has no way out.</source>
        <translation>ビショップの チェックで、キングは もう にげられないね。</translation>
    </message>
    <message>
        <source>Your rook gives check, and the king has no way out.</source>
        <translation>ルークの チェックで、キングは もう にげられないね。</translation>
    </message>
    <message>
        <source>Your queen gives check, and the king has no way out.</source>
        <translation>クイーンの チェックで、キングは もう にげられないね。</translation>
    </message>
    <message>
        <source>Checkmate!</source>
        <translation>チェックメイト！</translation>
    </message>
    <message>
        <source>You captured the piece that gave check.</source>
        <translation>チェックしていた こまを とったね。</translation>
    </message>
    <message>
        <source>Your king stepped out of check.</source>
        <translation>キングが チェックから にげたね。</translation>
    </message>
    <message>
        <source>You blocked the check.</source>
        <translation>チェックの みちを ふさいだね。</translation>
    </message>
    <message>
        <source>You attacked the king. That is check!</source>
        <translation>キングを ねらったね。それが チェック！</translation>
    </message>
    <message>
        <source>You saw the danger, and now your pieces are safe.</source>
        <translation>あぶないのに きづいて、こまを たすけたね。</translation>
    </message>
    <message>
        <source>You saw the danger, and struck first.</source>
        <translation>あぶないのに きづいて、さきに せめたね。</translation>
    </message>
    <message>
        <source>You brought a friend to guard your piece.</source>
        <translation>なかまを よんで、こまを まもったね。</translation>
    </message>
    <message>
        <source>You castled. King and rook moved together!</source>
        <translation>キャスリングできたね。キングと ルークが いっしょに うごいたよ！</translation>
    </message>
    <message>
        <source>You caught the pawn as it rushed past.</source>
        <translation>かけぬける ポーンを つかまえたね。</translation>
    </message>
    <message>
        <source>Your pawn is a queen now.</source>
        <translation>ポーンが クイーンに なったね。</translation>
    </message>
    <message>
        <source>You saw the checkmate coming, and stopped it.</source>
        <translation>チェックメイトされそうなのに きづいて、ふせいだね。</translation>
    </message>
    <message>
        <source>Your king is in the square, so he will catch the pawn.</source>
        <translation>キングが ましかくに はいったから、ポーンに おいつけるよ。</translation>
    </message>
    <message>
        <source>Face to face! Now the other king cannot come forward.</source>
        <translation>むかいあったね！ これで あいての キングは まえに でられないよ。</translation>
    </message>
    <message>
        <source>Your piece is out, and ready to play.</source>
        <translation>こまが でてきて、じゅんび ばっちり。</translation>
    </message>
    <message>
        <source>A fork! You attacked two pieces at once.</source>
        <translation>フォーク！ 2つの こまを いちどに ねらったね。</translation>
    </message>
    <message>
        <source>A skewer! You won the piece behind.</source>
        <translation>スキュア！ うしろの こまを とれたね。</translation>
    </message>
    <message>
        <source>A pin! That piece could not run away.</source>
        <translation>ピン！ あの こまは にげられなかったね。</translation>
    </message>
    <message>
        <source>A discovered attack! One piece made way for another.</source>
        <translation>ディスカバード アタック！ こまが なかまの みちを あけたね。</translation>
    </message>
    <message>
        <source>You removed the guard, and won its friend.</source>
        <translation>まもりを はずして、その なかまを とれたね。</translation>
    </message>
    <message>
        <source>You spotted the piece that nobody guarded.</source>
        <translation>だれにも まもられていない こまを みつけたね。</translation>
    </message>
    <message>
        <source>You got more than you gave.</source>
        <translation>とられたより たくさん とれたね。</translation>
    </message>
    <message>
        <source>You know where that piece starts.</source>
        <translation>その こまの はじめの マスを おぼえているね。</translation>
    </message>
    <message>
        <source>You found the piece that is worth the most.</source>
        <translation>てんすうが いちばん たかい こまを みつけたね。</translation>
    </message>
    <message>
        <source>You found the piece that gives check.</source>
        <translation>チェックしている こまを みつけたね。</translation>
    </message>
    <message>
        <source>You spotted the danger.</source>
        <translation>あぶないのに きづいたね。</translation>
    </message>
    <message>
        <source>You found it.</source>
        <translation>みつけたね。</translation>
    </message>
    <message>
        <source>You found the answer.</source>
        <translation>こたえを みつけたね。</translation>
    </message>
    <message>
        <source>You found your own way, and it works too.</source>
        <translation>じぶんの やりかたを みつけたね。それも せいかいだよ。</translation>
    </message>
    <message>
        <source>You found every one.</source>
        <translation>ぜんぶ みつけたね。</translation>
    </message>
    <message>
        <source>Checkmate! The king has no way out.</source>
        <translation>チェックメイト！ キングは もう にげられないよ。</translation>
    </message>
    <message>
        <source>They cannot win now. You saved the game with a draw!</source>
        <translation>あいては もう かてないよ。ひきわけに もちこめたね！</translation>
    </message>
    <message>
        <source>You read the move, and played it.</source>
        <translation>ちゃんと よんで、うごかせたね。</translation>
    </message>
    <message>
        <source>Your piece has reached a fine square.</source>
        <translation>こまが いい マスに ついたね。</translation>
    </message>
    <message>
        <source>Trapped! That piece had nowhere to go.</source>
        <translation>おいつめた！ あの こまには、にげばが なかったね。</translation>
    </message>
    <message>
        <source>You lured the guard away, and won its friend.</source>
        <translation>まもりを おびきだして、その なかまを とれたね。</translation>
    </message>
    <message>
        <source>A double check! The king had to move.</source>
        <translation>ダブル チェック！ キングは にげるしか なかったね。</translation>
    </message>
    <message>
        <source>An in-between move! You did not hurry to take back, and it paid off.</source>
        <translation>わりこみの てだ！ あわてて とりかえさなかったから、とくを したね。</translation>
    </message>
    <message>
        <source>No pawn can stop that one.</source>
        <translation>それは どの ポーンにも とめられないね。</translation>
    </message>
</context>
<context>
    <name>QuestRemarks</name>
    <message>
        <source>All quests are done!</source>
        <translation>クエストを ぜんぶ クリア！</translation>
    </message>
    <message>
        <source>No card fits these pieces.</source>
        <translation>いまの こまで できる カードは ないよ。</translation>
    </message>
    <message numerus="yes">
        <source>Move a pawn %n time(s).</source>
        <translation>
            <numerusform>ポーンを %nかい うごかそう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a knight %n time(s).</source>
        <translation>
            <numerusform>ナイトを %nかい うごかそう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a bishop %n time(s).</source>
        <translation>
            <numerusform>ビショップを %nかい うごかそう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a rook %n time(s).</source>
        <translation>
            <numerusform>ルークを %nかい うごかそう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your queen %n time(s).</source>
        <translation>
            <numerusform>クイーンを %nかい うごかそう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your king %n time(s).</source>
        <translation>
            <numerusform>キングを %nかい うごかそう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture with a pawn.</source>
        <translation>ポーンで こまを とろう。</translation>
    </message>
    <message>
        <source>Capture with a knight.</source>
        <translation>ナイトで こまを とろう。</translation>
    </message>
    <message>
        <source>Capture with a bishop.</source>
        <translation>ビショップで こまを とろう。</translation>
    </message>
    <message>
        <source>Capture with a rook.</source>
        <translation>ルークで こまを とろう。</translation>
    </message>
    <message>
        <source>Capture with your queen.</source>
        <translation>クイーンで こまを とろう。</translation>
    </message>
    <message numerus="yes">
        <source>Capture %n pawn(s).</source>
        <translation>
            <numerusform>ポーンを %nこ とろう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Capture a knight.</source>
        <translation>ナイトを とろう。</translation>
    </message>
    <message>
        <source>Capture a bishop.</source>
        <translation>ビショップを とろう。</translation>
    </message>
    <message>
        <source>Bring a pawn to the other half.</source>
        <translation>ポーンを あいての じんちへ すすめよう。</translation>
    </message>
    <message>
        <source>Bring a knight to the other half.</source>
        <translation>ナイトを あいての じんちへ すすめよう。</translation>
    </message>
    <message>
        <source>Bring a bishop to the other half.</source>
        <translation>ビショップを あいての じんちへ すすめよう。</translation>
    </message>
    <message>
        <source>Bring a rook to the other half.</source>
        <translation>ルークを あいての じんちへ すすめよう。</translation>
    </message>
    <message>
        <source>Bring your queen to the other half.</source>
        <translation>クイーンを あいての じんちへ すすめよう。</translation>
    </message>
    <message>
        <source>Bring a knight to the middle.</source>
        <translation>ナイトを まんなかへ すすめよう。</translation>
    </message>
    <message>
        <source>Bring a bishop to the middle.</source>
        <translation>ビショップを まんなかへ すすめよう。</translation>
    </message>
    <message>
        <source>Bring a rook to the middle.</source>
        <translation>ルークを まんなかへ すすめよう。</translation>
    </message>
    <message>
        <source>Bring your queen to the middle.</source>
        <translation>クイーンを まんなかへ すすめよう。</translation>
    </message>
    <message>
        <source>A crown for %1!</source>
        <translation>%1に かんむり！</translation>
    </message>
    <message>
        <source>A new card for %1!</source>
        <translation>%1に あたらしい カード！</translation>
    </message>
    <message>
        <source>Here is your card, %1.</source>
        <translation>%1、きみの カードだよ。</translation>
    </message>
    <message>
        <source>This is the card for %1.</source>
        <translation>これは %1の カードだよ。</translation>
    </message>
</context>
<context>
    <name>ReadMessages</name>
    <message>
        <source>Game %1, line %2</source>
        <translation>ゲーム %1、%2行目</translation>
    </message>
    <message>
        <source>A result in the file did not fit its game, and was set aside.</source>
        <translation>ファイルに書かれた結果が対局の内容と合わないため、その結果は採用しませんでした。</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MiB.</source>
        <translation>サイズが上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>There is no chess game or position in this. Rookling reads PGN and FEN, as plain text.</source>
        <translation>チェスの棋譜も局面も見つかりません。Rookling が読めるのは、プレーンテキストの PGN と FEN です。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>読み込みをキャンセルしました。</translation>
    </message>
    <message>
        <source>Variations lie inside each other deeper than the limit of %L1.</source>
        <translation>変化手順の入れ子の深さが、上限の %L1 を超えています。</translation>
    </message>
    <message>
        <source>The game has more half-moves than the limit of %L1.</source>
        <translation>手数（白と黒の合計）が上限の %L1 を超えています。</translation>
    </message>
    <message>
        <source>The game has more tags than the limit of %L1.</source>
        <translation>タグの数が上限の %L1 を超えています。</translation>
    </message>
    <message>
        <source>The tag %1 is never closed.</source>
        <translation>タグ %1 が閉じられていません。</translation>
    </message>
    <message>
        <source>The comment “%1” is never closed with }.</source>
        <translation>コメント「%1」が } で閉じられていません。</translation>
    </message>
    <message>
        <source>A variation opens with ( and is never closed.</source>
        <translation>( で始まる変化手順が閉じられていません。</translation>
    </message>
    <message>
        <source>A variation closes with ) but was never opened.</source>
        <translation>変化手順が ) で閉じられていますが、始まりがありません。</translation>
    </message>
    <message>
        <source>Rookling does not play the variant “%1”.</source>
        <translation>Rookling は変則ルール「%1」に対応していません。</translation>
    </message>
    <message>
        <source>Rookling does not know the rule setting “%1”.</source>
        <translation>Rookling はルール設定「%1」に対応していません。</translation>
    </message>
    <message>
        <source>“%1” is not a move. A comment belongs in braces.</source>
        <translation>「%1」は指し手ではありません。コメントは波かっこで囲んでください。</translation>
    </message>
    <message>
        <source>The move %1 cannot be played in this position.</source>
        <translation>指し手 %1 は、この局面では指せません。</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: it fits more than one move.</source>
        <translation>指し手 %1 は、当てはまる手が複数あるため特定できません。</translation>
    </message>
    <message>
        <source>The move %1 does not say what the pawn becomes.</source>
        <translation>指し手 %1 には、ポーンがどの駒になるかが書かれていません。</translation>
    </message>
    <message>
        <source>The move %1 is ambiguous: the piece letters fit more than one language.</source>
        <translation>指し手 %1 は、駒の略号が複数の言語に当てはまるため特定できません。</translation>
    </message>
    <message>
        <source>The move %1 skips a turn, which only a variation may do.</source>
        <translation>指し手 %1 は手番をパスしています。パスできるのは変化手順の中だけです。</translation>
    </message>
    <message>
        <source>The move numbers jump ahead, so moves are missing before %1.</source>
        <translation>手数の番号が飛んでいます。%1 より前の指し手が抜けています。</translation>
    </message>
    <message>
        <source>A FEN has four to six parts, but “%1” does not.</source>
        <translation>FEN は4〜6個の項目からなりますが、「%1」はそうなっていません。</translation>
    </message>
    <message>
        <source>The board of a FEN has eight ranks, but “%1” does not.</source>
        <translation>FEN の盤面には8つのランクが必要ですが、「%1」はそうなっていません。</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN does not have eight squares.</source>
        <translation>この FEN のランク「%1」は、マスの数が8ではありません。</translation>
    </message>
    <message>
        <source>The rank “%1” of this FEN holds something that is no piece or number.</source>
        <translation>この FEN のランク「%1」には、駒でも数字でもない文字があります。</translation>
    </message>
    <message>
        <source>The side to move in a FEN is w or b, not “%1”.</source>
        <translation>FEN の手番は w か b です。「%1」は使えません。</translation>
    </message>
    <message>
        <source>Castling in a FEN is - or letters from KQkq, not “%1”.</source>
        <translation>FEN のキャスリングは - か KQkq の中の文字です。「%1」は使えません。</translation>
    </message>
    <message>
        <source>En passant in a FEN is - or a square, not “%1”.</source>
        <translation>FEN のアンパッサンは - かマスの名前です。「%1」は使えません。</translation>
    </message>
    <message>
        <source>“%1” cannot be the half-move count of a FEN.</source>
        <translation>「%1」は FEN のハーフムーブ数には使えません。</translation>
    </message>
    <message>
        <source>“%1” cannot be the move number of a FEN.</source>
        <translation>「%1」は FEN の手数には使えません。</translation>
    </message>
    <message>
        <source>This position cannot be played.</source>
        <translation>この局面ではプレイできません。</translation>
    </message>
    <message>
        <source>Its letters may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>ファイルが Unicode ではないため、文字化けしている可能性があります。UTF-8 で保存し直すと直ります。</translation>
    </message>
    <message>
        <source>Names and comments may be wrong, because the file is not Unicode. Saving it as UTF-8 mends that.</source>
        <translation>ファイルが Unicode ではないため、名前やコメントが文字化けしている可能性があります。UTF-8 で保存し直すと直ります。</translation>
    </message>
    <message>
        <source>Semicolons were read as standing between moves, and not as the start of a comment.</source>
        <translation>セミコロンは、コメントの始まりではなく指し手の区切りとして読み込みました。</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so White moves first.</source>
        <translation>局面に手番の指定がないため、白から指します。</translation>
    </message>
    <message>
        <source>The position does not say whose turn it is, so Black moves first.</source>
        <translation>局面に手番の指定がないため、黒から指します。</translation>
    </message>
    <message>
        <source>“%1” was left out of the game.</source>
        <translation>「%1」は棋譜から省きました。</translation>
    </message>
    <message>
        <source>The piece letters were read as those of another language (%1), so %2 means %3.</source>
        <extracomment>%1 is a list of languages, each in its own name. %2 and %3 are moves, such as Rd2 and ♔d2.</extracomment>
        <translation>駒の文字を別の言語（%1）のものとして読み込んだため、%2 は %3 を表します。</translation>
    </message>
    <message>
        <source>A name or the notes are too long to keep whole, so a part was left out.</source>
        <translation>名前またはメモが長すぎるため、一部を省きました。</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message>
        <source>This move gives checkmate!</source>
        <translation>これで チェックメイトだよ！</translation>
    </message>
    <message>
        <source>This move captures the king!</source>
        <translation>これで キングが とれるよ！</translation>
    </message>
    <message>
        <source>This move wins the game!</source>
        <translation>これで かてるよ！</translation>
    </message>
    <message>
        <source>This move finishes your card.</source>
        <translation>これで カードを クリアできるよ。</translation>
    </message>
    <message>
        <source>This move helps with your card.</source>
        <translation>これで カードの クリアに ちかづくよ。</translation>
    </message>
    <message>
        <source>This move leads to a win.</source>
        <translation>これが かちに つながるよ。</translation>
    </message>
    <message>
        <source>Your king is in big trouble. This move holds on the longest.</source>
        <translation>きみの キングが だいピンチ。これが いちばん ながく ねばれるよ。</translation>
    </message>
    <message>
        <source>This move stops a checkmate.</source>
        <translation>これで チェックメイトを ふせげるよ。</translation>
    </message>
    <message>
        <source>This move stops a pawn from reaching the far side.</source>
        <translation>これで、ポーンが いちばん おくに つくのを とめられるよ。</translation>
    </message>
    <message>
        <source>This move saves your king.</source>
        <translation>これで キングが たすかるよ。</translation>
    </message>
    <message>
        <source>This move wins %1.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>これで %1を とれるよ。</translation>
    </message>
    <message>
        <source>This move takes %1. You get more than you give.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;.</extracomment>
        <translation>これで %1を とれるよ。とりかえされても とくするね。</translation>
    </message>
    <message>
        <source>This move takes %1 right back.</source>
        <extracomment>%1 is a piece, such as &quot;the rook&quot;, that has just captured.</extracomment>
        <translation>これで %1を すぐに とりかえせるよ。</translation>
    </message>
    <message>
        <source>This move gets your king out of check.</source>
        <translation>これで キングが チェックから たすかるよ。</translation>
    </message>
    <message>
        <source>This move turns your pawn into a stronger piece.</source>
        <translation>これで ポーンが つよい こまに へんしんするよ。</translation>
    </message>
    <message>
        <source>This move saves %1.</source>
        <extracomment>%1 is a piece, such as &quot;your rook&quot;.</extracomment>
        <translation>これで %1を たすけられるよ。</translation>
    </message>
    <message>
        <source>This move tucks your king away by castling.</source>
        <translation>キャスリングで キングを かくせるよ。</translation>
    </message>
    <message>
        <source>This move makes a fair trade.</source>
        <translation>これは おあいこの こうかんに なるよ。</translation>
    </message>
    <message>
        <source>This move brings %1 out to play.</source>
        <extracomment>%1 is a piece, such as &quot;your knight&quot;.</extracomment>
        <translation>これで %1を まえに だせるよ。</translation>
    </message>
    <message>
        <source>This move gives check.</source>
        <translation>これで チェックできるよ。</translation>
    </message>
    <message>
        <source>This move puts a pawn in the middle.</source>
        <translation>これで ポーンが まんなかに でるよ。</translation>
    </message>
    <message>
        <source>From there, your king can walk your pawn safely to the far side.</source>
        <translation>そこからなら、キングが ポーンを いちばん おくまで ぶじに つれていけるよ。</translation>
    </message>
    <message>
        <source>This move brings a pawn nearer to the far side.</source>
        <translation>これで ポーンが いちばん おくに ちかづくよ。</translation>
    </message>
    <message>
        <source>It is one of the best moves here.</source>
        <translation>ここでは とびきり いい うごかしかただよ。</translation>
    </message>
    <message>
        <source>Checkmate on the back row! The king is shut in by his own pieces.</source>
        <translation>いちばん うしろの れつで チェックメイト！ キングは なかまの こまに ふさがれているね。</translation>
    </message>
    <message>
        <source>A fork!</source>
        <translation>フォークだ！</translation>
    </message>
    <message>
        <source>Your pawn attacks %1 and %2 at once!</source>
        <translation>きみの ポーンが、%1と %2を いちどに ねらうよ！</translation>
    </message>
    <message>
        <source>Your knight attacks %1 and %2 at once!</source>
        <translation>きみの ナイトが、%1と %2を いちどに ねらうよ！</translation>
    </message>
    <message>
        <source>Your bishop attacks %1 and %2 at once!</source>
        <translation>きみの ビショップが、%1と %2を いちどに ねらうよ！</translation>
    </message>
    <message>
        <source>Your rook attacks %1 and %2 at once!</source>
        <translation>きみの ルークが、%1と %2を いちどに ねらうよ！</translation>
    </message>
    <message>
        <source>Your queen attacks %1 and %2 at once!</source>
        <translation>きみの クイーンが、%1と %2を いちどに ねらうよ！</translation>
    </message>
    <message>
        <source>Your king attacks %1 and %2 at once!</source>
        <translation>きみの キングが、%1と %2を いちどに ねらうよ！</translation>
    </message>
    <message>
        <source>A skewer!</source>
        <translation>スキュアだ！</translation>
    </message>
    <message>
        <source>When that piece steps aside, you can take %1.</source>
        <translation>その こまが よけたら、%1を とれるよ。</translation>
    </message>
    <message>
        <source>A pin!</source>
        <translation>ピンだ！</translation>
    </message>
    <message>
        <source>That piece is stuck, because it shields %1.</source>
        <translation>その こまは %1を かばっているから、うごけないよ。</translation>
    </message>
    <message>
        <source>A discovered attack! This move opens the way.</source>
        <translation>ディスカバード アタック！ これで みちが あくよ。</translation>
    </message>
    <message>
        <source>This move takes away the piece that guards %1.</source>
        <translation>これで、%1を まもっている こまが いなくなるよ。</translation>
    </message>
    <message>
        <source>Your pawn threatens checkmate!</source>
        <translation>きみの ポーンが チェックメイトを ねらうよ！</translation>
    </message>
    <message>
        <source>Your knight threatens checkmate!</source>
        <translation>きみの ナイトが チェックメイトを ねらうよ！</translation>
    </message>
    <message>
        <source>Your bishop threatens checkmate!</source>
        <translation>きみの ビショップが チェックメイトを ねらうよ！</translation>
    </message>
    <message>
        <source>Your rook threatens checkmate!</source>
        <translation>きみの ルークが チェックメイトを ねらうよ！</translation>
    </message>
    <message>
        <source>Your queen threatens checkmate!</source>
        <translation>きみの クイーンが チェックメイトを ねらうよ！</translation>
    </message>
    <message>
        <source>One step by your king would give checkmate!</source>
        <translation>きみの キングが あと いっぽ うごけば、チェックメイトだよ！</translation>
    </message>
    <message>
        <source>The king is shut in on the back row.</source>
        <translation>キングは いちばん うしろの れつから でられないよ。</translation>
    </message>
    <message>
        <source>The other team would have no move left. That is stalemate, and nobody wins.</source>
        <translation>あいてが うごけなくなっちゃうよ。それは ステイルメイトで、ひきわけに なるんだ。</translation>
    </message>
    <message>
        <source>After that move, the other team has a strong answer. You would lose more than you win.</source>
        <translation>そう うごかすと、あいてに うまい おかえしが あるよ。とるより たくさん とられちゃう。</translation>
    </message>
    <message>
        <source>After that move, your king could be chased into checkmate.</source>
        <translation>そう うごかすと、きみの キングが おいかけられて、チェックメイト されちゃうかも。</translation>
    </message>
    <message>
        <source>After that move, your king could be chased and caught.</source>
        <translation>そう うごかすと、きみの キングが おいかけられて、つかまっちゃうかも。</translation>
    </message>
    <message>
        <source>After that move, your king could be trapped, with nowhere to run!</source>
        <translation>そう うごかすと、きみの キングが おいつめられて、にげられなく なるかも！</translation>
    </message>
    <message>
        <source>After that move, their pawn could give checkmate!</source>
        <translation>そう うごかすと、あいての ポーンに チェックメイト されちゃうかも！</translation>
    </message>
    <message>
        <source>After that move, their knight could give checkmate!</source>
        <translation>そう うごかすと、あいての ナイトに チェックメイト されちゃうかも！</translation>
    </message>
    <message>
        <source>After that move, their bishop could give checkmate!</source>
        <translation>そう うごかすと、あいての ビショップに チェックメイト されちゃうかも！</translation>
    </message>
    <message>
        <source>After that move, their rook could give checkmate!</source>
        <translation>そう うごかすと、あいての ルークに チェックメイト されちゃうかも！</translation>
    </message>
    <message>
        <source>After that move, their queen could give checkmate!</source>
        <translation>そう うごかすと、あいての クイーンに チェックメイト されちゃうかも！</translation>
    </message>
    <message>
        <source>After that move, the other team could give checkmate!</source>
        <translation>そう うごかすと、あいてに チェックメイト されちゃうかも！</translation>
    </message>
    <message>
        <source>Your king is shut in on the back row.</source>
        <translation>きみの キングは、いちばん うしろの れつから でられないよ。</translation>
    </message>
    <message>
        <source>Your king has nowhere to run.</source>
        <translation>きみの キングには にげみちが ないよ。</translation>
    </message>
    <message>
        <source>After that move, your pawn could be taken.</source>
        <translation>そう うごかすと、きみの ポーンが とられちゃうかも。</translation>
    </message>
    <message>
        <source>After that move, your knight could be taken.</source>
        <translation>そう うごかすと、きみの ナイトが とられちゃうかも。</translation>
    </message>
    <message>
        <source>After that move, your bishop could be taken.</source>
        <translation>そう うごかすと、きみの ビショップが とられちゃうかも。</translation>
    </message>
    <message>
        <source>After that move, your rook could be taken.</source>
        <translation>そう うごかすと、きみの ルークが とられちゃうかも。</translation>
    </message>
    <message>
        <source>After that move, your queen could be taken.</source>
        <translation>そう うごかすと、きみの クイーンが とられちゃうかも。</translation>
    </message>
    <message>
        <source>After that move, your king could be taken!</source>
        <translation>そう うごかすと、きみの キングが とられちゃうかも！</translation>
    </message>
    <message>
        <source>After that move, a fork could attack %1 and %2 at once.</source>
        <translation>そう うごかすと、フォークで %1と %2を いちどに ねらわれちゃうかも。</translation>
    </message>
    <message>
        <source>After that move, a skewer could chase %1 away and win %2.</source>
        <translation>そう うごかすと、スキュアで %1を おいはらわれて、%2を とられちゃうかも。</translation>
    </message>
    <message>
        <source>After that move, a pin could hold %1 still.</source>
        <translation>そう うごかすと、ピンで %1を うごけなく されちゃうかも。</translation>
    </message>
    <message>
        <source>After that move, one piece could step aside so that another attacks %1.</source>
        <translation>そう うごかすと、あいての こまが どいて、うしろの こまに %1を ねらわれちゃうかも。</translation>
    </message>
    <message>
        <source>After that move, they could take the piece that guards %1.</source>
        <translation>そう うごかすと、%1を まもっている こまが とられちゃうかも。</translation>
    </message>
    <message>
        <source>After that move, they could threaten checkmate, and stopping it would cost you a piece.</source>
        <translation>そう うごかすと、チェックメイトを ねらわれるかも。ふせいでも、こまを ひとつ とられちゃうよ。</translation>
    </message>
    <message>
        <source>Your pawn attacks %1.</source>
        <translation>きみの ポーンが %1を ねらうよ。</translation>
    </message>
    <message>
        <source>Your knight attacks %1.</source>
        <translation>きみの ナイトが %1を ねらうよ。</translation>
    </message>
    <message>
        <source>Your bishop attacks %1.</source>
        <translation>きみの ビショップが %1を ねらうよ。</translation>
    </message>
    <message>
        <source>Your rook attacks %1.</source>
        <translation>きみの ルークが %1を ねらうよ。</translation>
    </message>
    <message>
        <source>Your queen attacks %1.</source>
        <translation>きみの クイーンが %1を ねらうよ。</translation>
    </message>
    <message>
        <source>Your king attacks %1.</source>
        <translation>きみの キングが %1を ねらうよ。</translation>
    </message>
    <message>
        <source>the pawn</source>
        <comment>direct object</comment>
        <translation>ポーン</translation>
    </message>
    <message>
        <source>the knight</source>
        <comment>direct object</comment>
        <translation>ナイト</translation>
    </message>
    <message>
        <source>the bishop</source>
        <comment>direct object</comment>
        <translation>ビショップ</translation>
    </message>
    <message>
        <source>the rook</source>
        <comment>direct object</comment>
        <translation>ルーク</translation>
    </message>
    <message>
        <source>the queen</source>
        <comment>direct object</comment>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>the king</source>
        <comment>direct object</comment>
        <translation>キング</translation>
    </message>
    <message>
        <source>your pawn</source>
        <comment>direct object</comment>
        <translation>きみの ポーン</translation>
    </message>
    <message>
        <source>your knight</source>
        <comment>direct object</comment>
        <translation>きみの ナイト</translation>
    </message>
    <message>
        <source>your bishop</source>
        <comment>direct object</comment>
        <translation>きみの ビショップ</translation>
    </message>
    <message>
        <source>your rook</source>
        <comment>direct object</comment>
        <translation>きみの ルーク</translation>
    </message>
    <message>
        <source>your queen</source>
        <comment>direct object</comment>
        <translation>きみの クイーン</translation>
    </message>
    <message>
        <source>your king</source>
        <comment>direct object</comment>
        <translation>きみの キング</translation>
    </message>
    <message>
        <source>After that move, their pawn could reach the finish line and win!</source>
        <translation>そう うごかすと、あいての ポーンが ゴールして かっちゃうかも！</translation>
    </message>
    <message>
        <source>After that move, your last piece could be taken!</source>
        <translation>そう うごかすと、さいごの こまを とられちゃうかも！</translation>
    </message>
    <message>
        <source>After that move, the other team could win at once!</source>
        <translation>そう うごかすと、あいての チームが すぐに かっちゃうかも！</translation>
    </message>
    <message numerus="yes">
        <source>Start with this move, and you give checkmate in %n move(s).</source>
        <translation>
            <numerusform>まず こう うごかすと、%nかいで チェックメイトできるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>After the trade, only kings and pawns are left, and you are well ahead.</source>
        <translation>こうかんすると キングと ポーンだけに なって、きみが ぐんと かちに ちかづくよ。</translation>
    </message>
    <message>
        <source>This is a passed pawn: no pawn can stop it. Push it on!</source>
        <translation>これは パスポーン。どの ポーンにも とめられないよ。どんどん すすめよう！</translation>
    </message>
    <message>
        <source>This move gets in the way of their passed pawn.</source>
        <translation>これで あいての パスポーンを とおせんぼできるよ。</translation>
    </message>
    <message>
        <source>This move frees %1 from a pin.</source>
        <translation>これで %1を ピンから たすけられるよ。</translation>
    </message>
    <message>
        <source>Your rook gets a file with none of your pawns in the way.</source>
        <translation>きみの ルークが、なかまの ポーンに じゃまされない たての れつに でるよ。</translation>
    </message>
    <message>
        <source>Your rook breaks into the row where their pawns start.</source>
        <translation>きみの ルークが、あいての ポーンの スタートの れつに とびこむよ。</translation>
    </message>
    <message>
        <source>This move guards %1.</source>
        <translation>これで %1を まもれるよ。</translation>
    </message>
    <message>
        <source>This move takes %1 to a square that nobody attacks.</source>
        <translation>これで %1を、だれにも ねらわれていない マスに うごかせるよ。</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can come to the middle and help.</source>
        <translation>こまが すくなくなったから、キングも まんなかに でて おてつだいできるよ。</translation>
    </message>
    <message>
        <source>Few pieces are left, so your king can walk towards that pawn.</source>
        <translation>こまが すくなくなったから、キングが あの ポーンの ほうへ あるいていけるよ。</translation>
    </message>
    <message>
        <source>This move makes room for %1.</source>
        <translation>これで %1の とおりみちが あくよ。</translation>
    </message>
    <message>
        <source>From there, your piece aims at a square beside their king.</source>
        <translation>そこからなら、あいての キングの となりの マスを ねらえるよ。</translation>
    </message>
    <message>
        <source>This move gives your king a way off the back row.</source>
        <translation>これで キングに、いちばん うしろの れつから でる にげみちが できるよ。</translation>
    </message>
    <message>
        <source>From there, your piece reaches more squares.</source>
        <translation>そこからなら、きみの こまが いける マスが ふえるよ。</translation>
    </message>
    <message>
        <source>Your king steps off the line that their piece looks along.</source>
        <translation>きみの キングが、あいての こまが にらんでいる みちから よけるよ。</translation>
    </message>
    <message>
        <source>Your pawn keeps %1 off a square.</source>
        <translation>きみの ポーンが マスを みはって、あいての %1を こさせないよ。</translation>
    </message>
    <message>
        <source>Their king is attacked!</source>
        <translation>あいての キングを ねらうよ！</translation>
    </message>
    <message>
        <source>Start with this move.</source>
        <translation>まずは こう うごかそう。</translation>
    </message>
    <message>
        <source>In the end, your pawn becomes a stronger piece.</source>
        <translation>さいごには、きみの ポーンが つよい こまに へんしんするよ。</translation>
    </message>
    <message>
        <source>In the end you take %1, and get more than you give.</source>
        <translation>さいごには %1を とれるよ。こまを とられても とくするね。</translation>
    </message>
    <message>
        <source>In the end you win %1.</source>
        <translation>さいごには %1を とれるよ。</translation>
    </message>
    <message>
        <source>A fork comes next.</source>
        <translation>そのあと フォークが できるよ。</translation>
    </message>
    <message>
        <source>A skewer comes next.</source>
        <translation>そのあと スキュアが できるよ。</translation>
    </message>
    <message>
        <source>A pin comes next.</source>
        <translation>そのあと ピンが できるよ。</translation>
    </message>
    <message>
        <source>A discovered attack comes next.</source>
        <translation>そのあと ディスカバード アタックが できるよ。</translation>
    </message>
    <message>
        <source>A double check comes next.</source>
        <translation>そのあと ダブル チェックが できるよ。</translation>
    </message>
    <message>
        <source>Soon one of their pieces has nowhere to go.</source>
        <translation>もうすぐ、あいての こまが ひとつ にげられなくなるよ。</translation>
    </message>
    <message>
        <source>Soon one of their pieces loses its guard.</source>
        <translation>もうすぐ、あいての こまが ひとつ まもって もらえなくなるよ。</translation>
    </message>
    <message>
        <source>A double check! Two pieces attack the king, so he has to move.</source>
        <translation>ダブル チェック！ ふたつの こまが ねらうから、キングは にげるしか ないよ。</translation>
    </message>
    <message>
        <source>The piece that guards %1 is drawn away.</source>
        <translation>%1を まもっている こまを、おびきだすよ。</translation>
    </message>
    <message>
        <source>This move traps %1. It has nowhere safe to go.</source>
        <translation>これで %1を とじこめられるよ。あんぜんな にげばは もう ないね。</translation>
    </message>
    <message>
        <source>This move guards %1. It had no guard before.</source>
        <translation>これで %1を まもれるよ。さっきまでは だれも まもって いなかったんだ。</translation>
    </message>
</context>
<context>
    <name>RefusalRemarks</name>
    <message>
        <source>This game is over.</source>
        <translation>この ゲームは おしまい。</translation>
    </message>
    <message>
        <source>You can play again, or look at the moves.</source>
        <translation>もういちど あそんだり、ふりかえったり できるよ。</translation>
    </message>
    <message>
        <source>Nobody is standing there.</source>
        <translation>そこには だれも いないよ。</translation>
    </message>
    <message>
        <source>Pick one of your own pieces first.</source>
        <translation>まず、じぶんの こまを えらんでね。</translation>
    </message>
    <message>
        <source>That piece has to wait.</source>
        <translation>その こまは じゅんばんまち。</translation>
    </message>
    <message>
        <source>No castling in this game.</source>
        <translation>この ゲームは キャスリング なし。</translation>
    </message>
    <message>
        <source>Your king moves one step at a time.</source>
        <translation>キングは 1マスずつ うごくよ。</translation>
    </message>
    <message>
        <source>Too late to castle there.</source>
        <translation>そっちには もう キャスリングできないよ。</translation>
    </message>
    <message>
        <source>Castling needs a king and a rook that have never moved.</source>
        <translation>キャスリングできるのは、いちども うごいていない キングと ルークだけなんだ。</translation>
    </message>
    <message>
        <source>Somebody is in between.</source>
        <translation>あいだに だれか いるよ。</translation>
    </message>
    <message>
        <source>To castle, the squares between your king and your rook must be empty.</source>
        <translation>キャスリングするには、キングと ルークの あいだの マスを あけてね。</translation>
    </message>
    <message>
        <source>Your king is under attack!</source>
        <translation>きみの キングが ねらわれているよ！</translation>
    </message>
    <message>
        <source>He cannot castle until he is safe.</source>
        <translation>あんぜんに なるまで、キャスリングは できないんだ。</translation>
    </message>
    <message>
        <source>That path is not safe.</source>
        <translation>その みちは あぶないよ。</translation>
    </message>
    <message>
        <source>You cannot castle while the other team attacks that square.</source>
        <translation>その マスが あいてに ねらわれている あいだは、キャスリングできないんだ。</translation>
    </message>
    <message>
        <source>That one is on your team!</source>
        <translation>それは きみの なかまだよ！</translation>
    </message>
    <message>
        <source>Two pieces cannot share a square. Try another one.</source>
        <translation>ひとつの マスに はいれる こまは ひとつだけ。べつの マスに してみよう。</translation>
    </message>
    <message>
        <source>Just one step now.</source>
        <translation>こんどは 1マスだけ。</translation>
    </message>
    <message>
        <source>A pawn may take two steps only on its very first move.</source>
        <translation>ポーンが 2マス すすめるのは、いちばん はじめだけだよ。</translation>
    </message>
    <message>
        <source>Your pawn is blocked.</source>
        <translation>ポーンの まえが ふさがっているよ。</translation>
    </message>
    <message>
        <source>Pawns cannot capture straight ahead. They capture one step slantwise.</source>
        <translation>ポーンは まっすぐ まえの こまを とれないんだ。とれるのは、ななめ まえの こまだよ。</translation>
    </message>
    <message>
        <source>No en passant in this game.</source>
        <translation>この ゲームは アンパッサン なし。</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture a piece that stands there.</source>
        <translation>ポーンが ななめに すすむのは、そこに いる こまを とる ときだけだよ。</translation>
    </message>
    <message>
        <source>That pawn got away.</source>
        <translation>その ポーンには にげられちゃった。</translation>
    </message>
    <message>
        <source>You can capture en passant only right after the other pawn&apos;s double step.</source>
        <translation>アンパッサンで とれるのは、あいての ポーンが 2マス すすんだ すぐ あとだけだよ。</translation>
    </message>
    <message>
        <source>Nothing to capture there.</source>
        <translation>そこには とる こまが ないよ。</translation>
    </message>
    <message>
        <source>A pawn goes slantwise only to capture. Otherwise it walks straight ahead.</source>
        <translation>ポーンが ななめに すすむのは、とる ときだけ。いつもは まっすぐ まえに すすむよ。</translation>
    </message>
    <message>
        <source>That is not how it moves.</source>
        <translation>うごきかたを おもいだそう。</translation>
    </message>
    <message>
        <source>Somebody is in the way.</source>
        <translation>とちゅうに だれか いるよ。</translation>
    </message>
    <message>
        <source>Only knights can jump over other pieces.</source>
        <translation>ほかの こまを とびこえられるのは、ナイトだけだよ。</translation>
    </message>
    <message>
        <source>Your king has no safe step.</source>
        <translation>キングが いける あんぜんな マスが ないよ。</translation>
    </message>
    <message>
        <source>Every square that he could go to is attacked. Try another piece.</source>
        <translation>いきたい マスは ぜんぶ ねらわれているね。べつの こまで やってみよう。</translation>
    </message>
    <message>
        <source>That square is not safe!</source>
        <translation>その マスは あぶないよ！</translation>
    </message>
    <message>
        <source>Your king would be in check there. Find him a safe square.</source>
        <translation>そこだと キングが チェックされちゃう。あんぜんな マスを さがしてあげよう。</translation>
    </message>
    <message>
        <source>Your king needs help first!</source>
        <translation>さきに キングを たすけよう！</translation>
    </message>
    <message>
        <source>He is in check, and this piece cannot save him. Try another one.</source>
        <translation>キングが チェックされていて、この こまでは たすけられないよ。べつの こまで やってみよう。</translation>
    </message>
    <message>
        <source>He would still be in check. Capture, block or move away.</source>
        <translation>それだと まだ チェックの まま。とるか、ふさぐか、にげようね。</translation>
    </message>
    <message>
        <source>Let&apos;s try that again.</source>
        <translation>もういちど やってみよう。</translation>
    </message>
    <message>
        <source>A pawn changes into another piece only on the last row.</source>
        <translation>ポーンが へんしんできるのは、いちばん おくの れつだけだよ。</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead, and captures one step slantwise.</source>
        <translation>ポーンは まっすぐ まえに すすむよ。とる ときは、ななめ まえに 1マス。</translation>
    </message>
    <message>
        <source>A knight jumps in an L: two squares one way, then one to the side.</source>
        <translation>ナイトは Lの かたちに とぶよ。まっすぐ 2マス、まがって 1マス。</translation>
    </message>
    <message>
        <source>A bishop slides slantwise, always on its own colour.</source>
        <translation>ビショップは ななめに すすむよ。いつも おなじ いろの マスだよ。</translation>
    </message>
    <message>
        <source>A rook slides in straight lines: up, down or sideways.</source>
        <translation>ルークは うえ、した、よこに まっすぐ すすむよ。</translation>
    </message>
    <message>
        <source>A queen slides in straight lines or slantwise, as far as she likes.</source>
        <translation>クイーンは たて、よこ、ななめに、すきなだけ すすむよ。</translation>
    </message>
    <message>
        <source>A king takes one step, in any direction.</source>
        <translation>キングは どの ほうこうにも、1マスだけ すすむよ。</translation>
    </message>
    <message>
        <source>Your pawn is busy!</source>
        <translation>ポーンは おしごとちゅう！</translation>
    </message>
    <message>
        <source>Your knight is busy!</source>
        <translation>ナイトは おしごとちゅう！</translation>
    </message>
    <message>
        <source>Your bishop is busy!</source>
        <translation>ビショップは おしごとちゅう！</translation>
    </message>
    <message>
        <source>Your rook is busy!</source>
        <translation>ルークは おしごとちゅう！</translation>
    </message>
    <message>
        <source>Your queen is busy!</source>
        <translation>クイーンは おしごとちゅう！</translation>
    </message>
    <message>
        <source>This piece is shielding your king from an attack. Try another move.</source>
        <translation>この こまは、キングが ねらわれないように まもっているんだ。べつの うごかしかたに してみよう。</translation>
    </message>
    <message>
        <source>This piece has no room yet.</source>
        <translation>この こまは まだ いく ところが ないよ。</translation>
    </message>
    <message>
        <source>All of your knight&apos;s landing squares are taken. Try another piece.</source>
        <translation>ナイトが おりる マスは ぜんぶ ふさがっているね。べつの こまで やってみよう。</translation>
    </message>
    <message>
        <source>Other pieces are in its way. Move one of them first.</source>
        <translation>ほかの こまが みちを ふさいでいるね。さきに そっちを うごかそう。</translation>
    </message>
    <message>
        <source>Touch it, move it!</source>
        <translation>さわったら、うごかそう！</translation>
    </message>
    <message>
        <source>You picked up this piece first, so it is the one to move.</source>
        <translation>さきに この こまを もったから、この こまを うごかしてね。</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>それで いい？</translation>
    </message>
    <message>
        <source>You have no card for that piece.</source>
        <translation>その こまの カードは もっていないよ。</translation>
    </message>
    <message>
        <source>Move a piece that one of your cards shows.</source>
        <translation>カードに ある こまを うごかしてね。</translation>
    </message>
    <message>
        <source>That piece is not yours.</source>
        <translation>それは きみの こまじゃ ないよ。</translation>
    </message>
    <message>
        <source>Wait for the other team to move.</source>
        <translation>あいてが うごかすまで まってね。</translation>
    </message>
    <message>
        <source>The pieces in the frames move now.</source>
        <translation>いまは わくの ついた こまの ばんだよ。</translation>
    </message>
    <message>
        <source>No capturing for this team!</source>
        <translation>この チームは こまを とれないよ！</translation>
    </message>
    <message>
        <source>In this game, it can only run away.</source>
        <translation>この ゲームでは、にげる ことしか できないんだ。</translation>
    </message>
    <message>
        <source>Kings never touch!</source>
        <translation>キングどうしは くっつけないよ！</translation>
    </message>
    <message>
        <source>One square always stays between them.</source>
        <translation>あいだは いつも 1マス あけるんだ。</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>Rule book</source>
        <translation>ルールの ほん</translation>
    </message>
    <message>
        <source>Your family plays without castling.</source>
        <translation>きみの おうちでは、キャスリング なしで あそぶよ。</translation>
    </message>
    <message>
        <source>Your family plays with storybook castling.</source>
        <translation>きみの おうちでは、えほんの キャスリングで あそぶよ。</translation>
    </message>
    <message>
        <source>Your family plays without en passant.</source>
        <translation>きみの おうちでは、アンパッサン なしで あそぶよ。</translation>
    </message>
    <message>
        <source>The whole game. Take turns, keep your own king safe, and checkmate the other one.</source>
        <translation>ほんものの チェスだよ。かわりばんこに うごかして、じぶんの キングを まもりながら、あいての キングを チェックメイトしよう。</translation>
    </message>
    <message>
        <source>A good start</source>
        <translation>じょうずな はじめかた</translation>
    </message>
    <message>
        <source>Move a middle pawn, then bring out your knights and bishops.</source>
        <translation>まんなかの ポーンを すすめてから、ナイトと ビショップを だそう。</translation>
    </message>
    <message>
        <source>Look after your king</source>
        <translation>キングを だいじに</translation>
    </message>
    <message>
        <source>You may never make a move that leaves your own king attacked.</source>
        <translation>じぶんの キングが ねらわれた ままに なる うごかしかたは、できないよ。</translation>
    </message>
    <message>
        <source>Checkmate wins</source>
        <translation>チェックメイトで かち</translation>
    </message>
    <message>
        <source>The king is never captured. The game ends when he cannot escape.</source>
        <translation>キングを とる ことは ないよ。キングが にげられなくなったら、おしまい。</translation>
    </message>
    <message>
        <source>A first game with all the pieces. They move as usual, and whoever captures the other king wins.</source>
        <translation>ぜんぶの こまで あそぶ、はじめての ゲーム。うごきかたは いつもと おなじで、あいての キングを とったら かちだよ。</translation>
    </message>
    <message>
        <source>Kings may take risks</source>
        <translation>キングも ぼうけんできる</translation>
    </message>
    <message>
        <source>A king may step into danger, or stay there. So look before you move!</source>
        <translation>キングは あぶない マスに いっても、そこに いても いいんだ。だから、よく みてから うごかそう！</translation>
    </message>
    <message>
        <source>Catch him to win</source>
        <translation>つかまえたら かち</translation>
    </message>
    <message>
        <source>Nothing happens by itself. You have to spot the capture and play it.</source>
        <translation>まっている だけでは かてないよ。キングが とれる ことに きづいて、じぶんで とろう。</translation>
    </message>
    <message>
        <source>When may I castle?</source>
        <translation>いつ キャスリングできるの？</translation>
    </message>
    <message>
        <source>When king and rook have never moved, the king is not attacked, and every square between them is empty and safe.</source>
        <translation>キングと ルークが いちども うごいていなくて、キングが ねらわれていなくて、あいだの マスが ぜんぶ あいていて あんぜんな ときだよ。</translation>
    </message>
    <message>
        <source>When king and rook have never moved, nothing is between them, and the king starts, passes and lands on safe squares.</source>
        <translation>キングと ルークが いちども うごいていなくて、あいだに こまが なくて、キングの いる マス、とおる マス、とまる マスが あんぜんな ときだよ。</translation>
    </message>
    <message>
        <source>Not yet: your family plays without castling. A grown-up can switch it on.</source>
        <translation>いまは まだ。きみの おうちでは、キャスリング なしで あそぶよ。おうちの ひとに たのむと、ありに できるよ。</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>しつもん</translation>
    </message>
    <message>
        <source>What children and grown-ups often ask.</source>
        <translation>こどもや おうちの ひとから、よく きかれる ことだよ。</translation>
    </message>
    <message>
        <source>What age to start?</source>
        <translation>何歳から始められる？</translation>
    </message>
    <message>
        <source>Many children enjoy one piece at a time from about four, and whole games from six or seven. Stop while it is still fun.</source>
        <translation>4歳ごろから駒を1種類ずつ、6〜7歳ごろから対局を楽しむ子が多いようです。楽しいうちに切り上げましょう。</translation>
    </message>
    <message>
        <source>Checkmate or stalemate?</source>
        <translation>チェックメイト？ ステイルメイト？</translation>
    </message>
    <message>
        <source>With no move left, look at the king. If he is attacked, it is checkmate. If not, as here, it is stalemate: a draw.</source>
        <translation>もう うごかせない ときは、キングを みよう。ねらわれていたら チェックメイト。この えの ように ねらわれていなければ、ステイルメイトで ひきわけだよ。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>A king who is attacked is in check. Save him at once: capture the attacker, block the way, or move him.</source>
        <translation>キングが ねらわれたら、チェック。すぐに たすけよう。ねらっている こまを とるか、みちを ふさぐか、キングを にがしてね。</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>とる</translation>
    </message>
    <message>
        <source>The bishop captures the rook that gives check.</source>
        <translation>チェックしている ルークを、ビショップが とるよ。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ふさぐ</translation>
    </message>
    <message>
        <source>The bishop steps in between. A knight&apos;s check cannot be blocked.</source>
        <translation>ビショップが あいだに はいるよ。ナイトの チェックは ふさげないんだ。</translation>
    </message>
    <message>
        <source>Move away</source>
        <translation>にげる</translation>
    </message>
    <message>
        <source>The king steps onto a safe square.</source>
        <translation>キングが あんぜんな マスへ うごくよ。</translation>
    </message>
    <message>
        <source>Checkmate</source>
        <translation>チェックメイト</translation>
    </message>
    <message>
        <source>The king is in check, and no move can save him. Whoever gives checkmate wins the game.</source>
        <translation>キングが チェックされて、どう うごかしても たすからない こと。チェックメイトした ほうの かちだよ。</translation>
    </message>
    <message>
        <source>Queen and king</source>
        <translation>クイーンと キング</translation>
    </message>
    <message>
        <source>Two rooks</source>
        <translation>2つの ルーク</translation>
    </message>
    <message>
        <source>One rook gives check, and the other guards the way out.</source>
        <translation>ひとつの ルークが チェックして、もうひとつが にげみちを ふさぐよ。</translation>
    </message>
    <message>
        <source>The back row</source>
        <translation>いちばん うしろの れつ</translation>
    </message>
    <message>
        <source>The king&apos;s own pawns are in his way.</source>
        <translation>なかまの ポーンが、キングの にげみちを ふさいでいるね。</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>ステイルメイト</translation>
    </message>
    <message>
        <source>It is your turn and you are not in check, but none of your pieces can move. That is a draw: nobody wins.</source>
        <translation>じぶんの ばんで、チェックされていないのに、どの こまも うごかせない こと。どちらの かちでも なくて、ひきわけだよ。</translation>
    </message>
    <message>
        <source>Stuck, but safe</source>
        <translation>うごけないけど、ぶじ</translation>
    </message>
    <message>
        <source>Leave him a square</source>
        <translation>マスを のこしておこう</translation>
    </message>
    <message>
        <source>When you are winning, let the other king move until you can give checkmate.</source>
        <translation>かちそうな ときは、チェックメイトできるまで、あいての キングが うごけるように しておこう。</translation>
    </message>
    <message>
        <source>Other draws</source>
        <translation>ほかの ひきわけ</translation>
    </message>
    <message>
        <source>In a draw nobody wins and nobody loses. Both players may agree to one, and there are three more ways.</source>
        <translation>ひきわけは、かちも まけも なし。ふたりで そうだんして きめても いいし、ほかにも 3つの ばあいが あるよ。</translation>
    </message>
    <message>
        <source>Too few pieces</source>
        <translation>こまが たりない</translation>
    </message>
    <message>
        <source>In Standard Chess, a king with just one bishop or knight cannot beat a lone king.</source>
        <translation>ふつうの チェスでは、キングと ビショップ ひとつ、または キングと ナイト ひとつだと、あいてが キングだけでも かてないよ。</translation>
    </message>
    <message>
        <source>Round and round</source>
        <translation>ぐるぐる くりかえし</translation>
    </message>
    <message>
        <source>When the same position comes three times, you may ask for a draw. Five times ends the game.</source>
        <translation>おなじ ならびかたが 3かい でたら、ひきわけに できるよ。5かい でたら、そこで おしまい。</translation>
    </message>
    <message>
        <source>Fifty quiet moves</source>
        <translation>しずかな 50かい</translation>
    </message>
    <message>
        <source>After 50 moves each with no capture and no pawn move, you may ask for a draw. 75 ends the game.</source>
        <translation>どちらも 50かいずつ、こまを とらず、ポーンも うごかさなかったら、ひきわけに できるよ。75かいなら、そこで おしまい。</translation>
    </message>
    <message>
        <source>Setting up</source>
        <translation>こまを ならべる</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner, and each queen starts on her own colour. White moves first, then you take turns.</source>
        <translation>どちらから みても、みぎの てまえの すみは あかるい マス。クイーンは じぶんと おなじ いろの マスに おくよ。しろから はじめて、かわりばんこに うごかそう。</translation>
    </message>
    <message>
        <source>Light on the right</source>
        <translation>みぎは あかるい マス</translation>
    </message>
    <message>
        <source>Turn the board until the corner by your right hand is a light square.</source>
        <translation>みぎの てまえの すみが あかるい マスに なるように、ボードを まわそう。</translation>
    </message>
    <message>
        <source>Pawns in front</source>
        <translation>まえには ポーン</translation>
    </message>
    <message>
        <source>Eight pawns stand in a row in front. Now you are ready!</source>
        <translation>まえの れつに ポーンを 8つ ならべよう。これで じゅんび できたね！</translation>
    </message>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>てんすうは %nてん</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth the whole game</source>
        <translation>かちまけが きまる こま</translation>
    </message>
    <message>
        <source>A pawn steps one square forward, or two on its first move. It captures one square forward on a slant.</source>
        <translation>ポーンは まえに 1マス すすむよ。はじめだけは 2マスでも いいんだ。とる ときは、ななめ まえに 1マス。</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>まえに 1マス</translation>
    </message>
    <message>
        <source>A pawn walks straight ahead. It never goes back.</source>
        <translation>ポーンは まっすぐ まえに すすむよ。うしろには もどれないんだ。</translation>
    </message>
    <message>
        <source>Two at the start</source>
        <translation>はじめは 2マス</translation>
    </message>
    <message>
        <source>On its very first move it may take two steps, if both squares are empty.</source>
        <translation>いちばん はじめは、まえの 2マスが どちらも あいていれば、2マス すすめるよ。</translation>
    </message>
    <message>
        <source>Capture on a slant</source>
        <translation>とる ときは ななめ</translation>
    </message>
    <message>
        <source>It cannot capture what stands straight in front of it.</source>
        <translation>まっすぐ まえに いる こまは とれないよ。</translation>
    </message>
    <message>
        <source>The knight jumps in an L: two squares straight, then one to the side. It hops over other pieces.</source>
        <translation>ナイトは Lの かたちに とぶよ。まっすぐ 2マス、まがって 1マス。ほかの こまを とびこえられるんだ。</translation>
    </message>
    <message>
        <source>Two, then one</source>
        <translation>2マス、まがって 1マス</translation>
    </message>
    <message>
        <source>Every jump lands on a square of the other colour.</source>
        <translation>とぶ たびに、ちがう いろの マスに おりるよ。</translation>
    </message>
    <message>
        <source>Over the top</source>
        <translation>うえを ぴょん</translation>
    </message>
    <message>
        <source>No other piece can jump. The knight captures only where it lands.</source>
        <translation>とびこえられるのは ナイトだけ。とれるのは、おりた マスの こまだけだよ。</translation>
    </message>
    <message>
        <source>The bishop slides on a slant, as far as the way is clear.</source>
        <translation>ビショップは みちが あいていれば、ななめに どこまでも すすめるよ。</translation>
    </message>
    <message>
        <source>Corner to corner</source>
        <translation>かどから かどへ</translation>
    </message>
    <message>
        <source>A bishop stays on squares of one colour for the whole game.</source>
        <translation>ビショップは さいごまで、ずっと おなじ いろの マスに いるよ。</translation>
    </message>
    <message>
        <source>No jumping</source>
        <translation>とびこえられない</translation>
    </message>
    <message>
        <source>The bishop stops before a friend, or captures a piece of the other team.</source>
        <translation>ビショップは なかまの てまえで とまるよ。あいての こまなら とれるんだ。</translation>
    </message>
    <message>
        <source>The rook slides in straight lines, as far as the way is clear.</source>
        <translation>ルークは みちが あいていれば、たてと よこに どこまでも すすめるよ。</translation>
    </message>
    <message>
        <source>Straight lines</source>
        <translation>まっすぐ すすむ</translation>
    </message>
    <message>
        <source>A rook goes forwards, backwards, left or right.</source>
        <translation>ルークは まえ、うしろ、ひだり、みぎに すすむよ。</translation>
    </message>
    <message>
        <source>The rook stops before a friend, or captures a piece of the other team.</source>
        <translation>ルークは なかまの てまえで とまるよ。あいての こまなら とれるんだ。</translation>
    </message>
    <message>
        <source>The queen slides straight or on a slant, as far as the way is clear.</source>
        <translation>クイーンは みちが あいていれば、たて、よこ、ななめに どこまでも すすめるよ。</translation>
    </message>
    <message>
        <source>Eight ways to go</source>
        <translation>8つの ほうこう</translation>
    </message>
    <message>
        <source>She moves like a rook and a bishop in one. No piece is stronger.</source>
        <translation>ルークと ビショップを あわせた うごきかた。いちばん つよい こまだよ。</translation>
    </message>
    <message>
        <source>The queen stops before a friend, or captures a piece of the other team.</source>
        <translation>クイーンは なかまの てまえで とまるよ。あいての こまなら とれるんだ。</translation>
    </message>
    <message>
        <source>The king takes one step in any direction. Keep him safe: if you lose him, you lose the game.</source>
        <translation>キングは どの ほうこうにも、1マスだけ すすむよ。つかまったら まけだから、しっかり まもろう。</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>1マスずつ</translation>
    </message>
    <message>
        <source>He is slow, but he can capture a piece that stands next to him.</source>
        <translation>ゆっくりだけど、となりに いる こまを とれるよ。</translation>
    </message>
    <message>
        <source>Stay out of danger</source>
        <translation>あぶない マスは よけよう</translation>
    </message>
    <message>
        <source>In Standard Chess he may never step onto a square that the other team attacks.</source>
        <translation>ふつうの チェスでは、キングは あいてが ねらっている マスに いけないよ。</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>こまを とる</translation>
    </message>
    <message>
        <source>Move onto a piece of the other team, and take it off the board. You never capture your own pieces.</source>
        <translation>あいての こまの マスに すすんで、その こまを ボードから だすよ。なかまの こまは とれないんだ。</translation>
    </message>
    <message>
        <source>Spot it</source>
        <translation>みつけよう</translation>
    </message>
    <message>
        <source>The rook can reach the knight. You may capture, but you do not have to.</source>
        <translation>ルークが ナイトに とどくね。とっても いいし、とらなくても いいよ。</translation>
    </message>
    <message>
        <source>Take its place</source>
        <translation>その マスに はいる</translation>
    </message>
    <message>
        <source>The knight leaves the board, and the rook stays on its square.</source>
        <translation>ナイトは ボードから でて、ルークが その マスに のこるよ。</translation>
    </message>
    <message>
        <source>Is it guarded?</source>
        <translation>まもられていない？</translation>
    </message>
    <message>
        <source>Here a pawn can capture back. A rook for a knight is 5 points for only 3.</source>
        <translation>ここでは ポーンに とりかえされるよ。5てんの ルークを とられて、とれるのは 3てんの ナイトだけ。</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>キャスリング</translation>
    </message>
    <message>
        <source>Your family plays without castling. King and rook each move on their own.</source>
        <translation>きみの おうちでは、キャスリング なしで あそぶよ。キングと ルークは べつべつに うごくんだ。</translation>
    </message>
    <message>
        <source>One step, as always</source>
        <translation>いつもどおり 1マス</translation>
    </message>
    <message>
        <source>Castling lets a king and a rook move together. A grown-up can switch it on when you are ready.</source>
        <translation>キャスリングは、キングと ルークが いっしょに うごく わざ。やってみたくなったら、おうちの ひとに ありに してもらおう。</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, the king must not be attacked, and every square between them must be empty and safe.</source>
        <translation>キングが ルークの ほうへ 2マス すすんで、ルークが とびこえるよ。どちらも まだ うごいていなくて、キングが ねらわれていなくて、あいだの マスが ぜんぶ あいていて あんぜんな ときに できるんだ。</translation>
    </message>
    <message>
        <source>The king goes two squares towards a rook, which hops over him. Neither may have moved, nothing may stand between, and the king must start, pass and land on safe squares.</source>
        <translation>キングが ルークの ほうへ 2マス すすんで、ルークが とびこえるよ。どちらも まだ うごいていなくて、あいだに こまが なくて、キングの いる マス、とおる マス、とまる マスが あんぜんな ときに できるんだ。</translation>
    </message>
    <message>
        <source>Two steps</source>
        <translation>2マス すすむ</translation>
    </message>
    <message>
        <source>Move the king first. He may castle to either side, once in a game.</source>
        <translation>さきに キングを うごかそう。キャスリングは みぎでも ひだりでも いいけれど、ひとつの ゲームで 1かいだけだよ。</translation>
    </message>
    <message>
        <source>The rook hops over</source>
        <translation>ルークが とびこえる</translation>
    </message>
    <message>
        <source>It lands right next to the king. All of that is one move.</source>
        <translation>ルークは キングの すぐ となりに おりるよ。ここまでで 1かいぶん。</translation>
    </message>
    <message>
        <source>Storybook castling</source>
        <translation>えほんの キャスリング</translation>
    </message>
    <message>
        <source>In your family, even the square that only the rook crosses must be safe.</source>
        <translation>きみの おうちでは、ルークだけが とおる マスも、あんぜんで ないと できないよ。</translation>
    </message>
    <message>
        <source>Not through danger</source>
        <translation>あぶない みちは とおれない</translation>
    </message>
    <message>
        <source>The king may not castle out of an attack, through one, or into one.</source>
        <translation>キングの いる マス、とおる マス、とまる マスの どれかが ねらわれていたら、キャスリングできないよ。</translation>
    </message>
    <message>
        <source>Promotion</source>
        <translation>プロモーション</translation>
    </message>
    <message>
        <source>A pawn that reaches the far side becomes a queen, rook, bishop or knight. You choose!</source>
        <translation>いちばん おくに ついた ポーンは、クイーン、ルーク、ビショップ、ナイトの どれかに なるよ。えらぶのは きみ！</translation>
    </message>
    <message>
        <source>The last step</source>
        <translation>さいごの いっぽ</translation>
    </message>
    <message>
        <source>This pawn has walked all the way across the board.</source>
        <translation>この ポーンは、ボードの むこうまで ずっと あるいてきたよ。</translation>
    </message>
    <message>
        <source>A new queen</source>
        <translation>あたらしい クイーン</translation>
    </message>
    <message>
        <source>Most players choose a queen. You may have one even if your first queen is still there.</source>
        <translation>たいていは クイーンを えらぶよ。はじめの クイーンが まだ いても、だいじょうぶ。</translation>
    </message>
    <message>
        <source>En passant</source>
        <translation>アンパッサン</translation>
    </message>
    <message>
        <source>Your family plays without en passant. A pawn cannot capture a pawn that stands beside it.</source>
        <translation>きみの おうちでは、アンパッサン なしで あそぶよ。ポーンは よこに いる ポーンを とれないんだ。</translation>
    </message>
    <message>
        <source>Just walk on</source>
        <translation>そのまま すすもう</translation>
    </message>
    <message>
        <source>En passant is a special capture between pawns. A grown-up can switch it on when you are ready.</source>
        <translation>アンパッサンは、ポーンどうしの とくべつな とりかた。やってみたくなったら、おうちの ひとに ありに してもらおう。</translation>
    </message>
    <message>
        <source>If a pawn takes two steps and lands beside your pawn, you may capture it as if it had taken one. You must do it straight away.</source>
        <translation>あいての ポーンが 2マス すすんで、きみの ポーンの よこに きたら、1マスだけ すすんだ ときと おなじように とれるよ。できるのは、その すぐ あとだけ。</translation>
    </message>
    <message>
        <source>Rushing past</source>
        <translation>かけぬける ポーン</translation>
    </message>
    <message>
        <source>Caught in passing</source>
        <translation>とちゅうで つかまえる</translation>
    </message>
    <message>
        <source>Off the board</source>
        <translation>ボードの そとへ</translation>
    </message>
    <message>
        <source>Nobody can move</source>
        <translation>だれも うごけない</translation>
    </message>
    <message>
        <source>Stop the checkmate</source>
        <translation>メイトを ふせごう</translation>
    </message>
    <message>
        <source>Before you move, ask what the other team wants to do. If it is checkmate, guard the square, block the way, or make room for your king.</source>
        <translation>うごかす まえに、あいてが なにを したいか かんがえよう。チェックメイトなら、その マスを まもるか、みちを ふさぐか、キングの にげみちを つくろう。</translation>
    </message>
    <message>
        <source>The four-move trap</source>
        <translation>4かいで メイトの わな</translation>
    </message>
    <message>
        <source>Queen and bishop both attack the pawn that only the king guards.</source>
        <translation>キングしか まもっていない ポーンを、クイーンと ビショップが ねらっているよ。</translation>
    </message>
    <message>
        <source>Block the way</source>
        <translation>みちを ふさごう</translation>
    </message>
    <message>
        <source>One small pawn step stops it, and chases the queen too.</source>
        <translation>ポーンの ちいさな いっぽで ふせげるよ。クイーンも おいはらえるね。</translation>
    </message>
    <message>
        <source>Open a window</source>
        <translation>まどを あけよう</translation>
    </message>
    <message>
        <source>A pawn steps forward, so that the king can leave the back row.</source>
        <translation>ポーンが まえに でると、キングが うしろの れつから でられるよ。</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Two rooks climb the board like feet on a ladder. One guards a row, and the other gives check on the next.</source>
        <translation>2つの ルークが、はしごを のぼる あしみたいに すすむよ。ひとつが れつを みはって、もうひとつが つぎの れつで チェックするんだ。</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>かわりばんこ</translation>
    </message>
    <message>
        <source>Keep both rooks far from the king, so that he cannot capture one.</source>
        <translation>とられないように、ルークは 2つとも キングから はなしておこう。</translation>
    </message>
    <message>
        <source>At the edge, the king has no row left.</source>
        <translation>はしっこまで きたら、キングには もう にげる れつが ないよ。</translation>
    </message>
    <message>
        <source>Checkmate with the queen</source>
        <translation>クイーンで メイト</translation>
    </message>
    <message>
        <source>The queen cannot give checkmate alone. She shuts the other king in at the edge, and then her own king comes to help.</source>
        <translation>クイーンだけでは チェックメイトできないよ。あいての キングを はしっこに とじこめたら、なかまの キングが てつだいに いくんだ。</translation>
    </message>
    <message>
        <source>Shut him in</source>
        <translation>とじこめよう</translation>
    </message>
    <message>
        <source>Leave him two squares to walk on, or it will be stalemate.</source>
        <translation>あるける マスを 2つ のこしてね。でないと ステイルメイトに なるよ。</translation>
    </message>
    <message>
        <source>Checkmate with a rook</source>
        <translation>ルークで メイト</translation>
    </message>
    <message>
        <source>Rook and king push the other king to the edge together. When the kings face each other, the rook gives check.</source>
        <translation>ルークと キングで、あいての キングを はしっこへ おいつめよう。キングどうしが むかいあったら、ルークで チェックするよ。</translation>
    </message>
    <message>
        <source>The rook waits until the kings face each other. Then it is checkmate!</source>
        <translation>キングどうしが むかいあうまで、ルークは まつよ。むかいあったら、チェックメイト！</translation>
    </message>
    <message>
        <source>The rook gives check, and its king guards the way out.</source>
        <translation>ルークが チェックして、なかまの キングが にげみちを ふさぐよ。</translation>
    </message>
    <message>
        <source>Famous checkmates</source>
        <translation>ゆうめいな メイト</translation>
    </message>
    <message>
        <source>Some checkmates come again and again. Learn how they look, and you will spot them in your own games.</source>
        <translation>なんども でてくる チェックメイトが あるよ。かたちを おぼえたら、じぶんの ゲームでも みつけられるね。</translation>
    </message>
    <message>
        <source>Smothered</source>
        <translation>ぎゅうぎゅうづめ</translation>
    </message>
    <message>
        <source>His friends stand all around him, and the knight jumps in.</source>
        <translation>キングの まわりは なかまで いっぱい。そこへ ナイトが とびこむよ。</translation>
    </message>
    <message>
        <source>Queen and helper</source>
        <translation>クイーンと なかま</translation>
    </message>
    <message>
        <source>The queen stands right next to the king, and a friend guards her.</source>
        <translation>クイーンが キングの すぐ となりに きて、なかまが クイーンを まもるよ。</translation>
    </message>
    <message>
        <source>The pawn&apos;s square</source>
        <translation>ポーンの ましかく</translation>
    </message>
    <message>
        <source>Can the king catch a running pawn? Picture a big square from the pawn to the end of the board. If he can step into it, he can!</source>
        <translation>はしる ポーンに、キングは おいつけるかな？ ポーンから ボードの はしまで、おおきな ましかくを おもいうかべよう。その なかに はいれたら、おいつけるよ！</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>ぎりぎり セーフ</translation>
    </message>
    <message>
        <source>The king can step into the pawn&apos;s square.</source>
        <translation>キングは ポーンの ましかくに はいれるよ。</translation>
    </message>
    <message>
        <source>Too far</source>
        <translation>とおすぎる</translation>
    </message>
    <message>
        <source>One step further away, and the pawn becomes a queen.</source>
        <translation>あと いっぽ とおいと、ポーンは クイーンに なるよ。</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>むかいあう</translation>
    </message>
    <message>
        <source>Kings may never touch. Stand face to face, with one square between, and the other king must give way. That is called the opposition.</source>
        <translation>キングどうしは くっつけないよ。1マス あけて むかいあうと、あいての キングは みちを ゆずるしか ないんだ。これを オポジションと いうよ。</translation>
    </message>
    <message>
        <source>Face him</source>
        <translation>むかいあおう</translation>
    </message>
    <message>
        <source>Walk past</source>
        <translation>よこを とおろう</translation>
    </message>
    <message>
        <source>When he goes one way, you go the other.</source>
        <translation>あいてが あっちへ いったら、きみは こっちへ いこう。</translation>
    </message>
    <message>
        <source>What you need</source>
        <translation>よういする もの</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has the white team, and the other has the black team.</source>
        <translation>あそぶ ひとが ふたりと、ボードと、こまが 32こ。ひとりは しろの チーム、もうひとりは くろの チームだよ。</translation>
    </message>
    <message>
        <source>A board</source>
        <translation>ボード</translation>
    </message>
    <message>
        <source>It has 64 squares, light and dark, in eight rows of eight.</source>
        <translation>あかるい マスと くらい マスが、8つずつ 8れつ。ぜんぶで 64マス あるよ。</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>2つの チーム</translation>
    </message>
    <message>
        <source>Each has a king, a queen, two rooks, two bishops, two knights and eight pawns.</source>
        <translation>どちらにも、キングと クイーンが ひとつずつ、ルークと ビショップと ナイトが 2つずつ、ポーンが 8つ あるよ。</translation>
    </message>
    <message>
        <source>Anywhere in two</source>
        <translation>2かいで どこへでも</translation>
    </message>
    <message>
        <source>On an empty board, a rook reaches any square in two moves at most.</source>
        <translation>なにも ない ボードなら、ルークは どの マスへも 2かいまでで いけるよ。</translation>
    </message>
    <message>
        <source>No spare queen?</source>
        <translation>クイーンが たりない？</translation>
    </message>
    <message>
        <source>On a wooden board at home, use a rook turned upside down. In a tournament, ask for a real queen.</source>
        <translation>おうちの ボードなら、ルークを さかさまに して つかおう。たいかいでは、ほんものの クイーンを もらってね。</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>ゲームの はじめかた</translation>
    </message>
    <message>
        <source>Wake up the whole team! Take the middle, bring out each knight and bishop once, and let the queen wait.</source>
        <translation>チームの みんなを おこそう！ まんなかに すすんで、ナイトと ビショップを 1かいずつ だそう。クイーンは まだ まっていてね。</translation>
    </message>
    <message>
        <source>Take the middle</source>
        <translation>まんなかへ いこう</translation>
    </message>
    <message>
        <source>From these four squares, your pieces can reach the most.</source>
        <translation>この 4つの マスからなら、こまは いちばん たくさんの マスに とどくよ。</translation>
    </message>
    <message>
        <source>Everybody out</source>
        <translation>みんな でておいで</translation>
    </message>
    <message>
        <source>Knights and bishops come out before the queen.</source>
        <translation>ナイトと ビショップは、クイーンより さきに だそう。</translation>
    </message>
    <message>
        <source>Attackers and guards</source>
        <translation>せめる こまと まもる こま</translation>
    </message>
    <message>
        <source>Before you capture, count your attackers and their guards. If you have more, you get the last capture.</source>
        <translation>とる まえに、きみの せめる こまと、あいての まもる こまを かぞえよう。きみの ほうが おおければ、さいごに とるのは きみだよ。</translation>
    </message>
    <message>
        <source>Two against one</source>
        <translation>2 たい 1</translation>
    </message>
    <message>
        <source>Two against two</source>
        <translation>2 たい 2</translation>
    </message>
    <message>
        <source>The fork</source>
        <translation>フォーク</translation>
    </message>
    <message>
        <source>A fork is one piece attacking two at once. Only one of them can run away, so you capture the other.</source>
        <translation>ひとつの こまで 2つを いちどに ねらうのが、フォーク。にげられるのは かたほうだけだから、もう かたほうを とれるよ。</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>いちどに 2つ</translation>
    </message>
    <message>
        <source>The knight attacks king and rook together. The king must move, and the rook is lost.</source>
        <translation>ナイトが キングと ルークを いちどに ねらうよ。キングは にげるしか ないから、ルークが とれるね。</translation>
    </message>
    <message>
        <source>Anyone can fork</source>
        <translation>だれでも フォーク</translation>
    </message>
    <message>
        <source>Even a little pawn can attack two big pieces.</source>
        <translation>ちいさな ポーンだって、つよい こまを 2つ ねらえるよ。</translation>
    </message>
    <message>
        <source>The pin</source>
        <translation>ピン</translation>
    </message>
    <message>
        <source>A piece that shields its king is pinned. It cannot step aside, so it is easy to catch.</source>
        <translation>キングを かばっている こまは、ピンされていると いうよ。よけられないから、つかまえやすいんだ。</translation>
    </message>
    <message>
        <source>Stuck in place</source>
        <translation>うごけない</translation>
    </message>
    <message>
        <source>The bishop pins the rook to its king. The rook cannot run away.</source>
        <translation>ビショップが ルークを ピンしたよ。うしろに キングが いるから、ルークは にげられないね。</translation>
    </message>
    <message>
        <source>Attack it again</source>
        <translation>もっと ねらおう</translation>
    </message>
    <message>
        <source>The knight is pinned, so a pawn walks up to win it.</source>
        <translation>ナイトは ピンされているね。だから ポーンが ちかづいて、とりに いくよ。</translation>
    </message>
    <message>
        <source>The skewer</source>
        <translation>スキュア</translation>
    </message>
    <message>
        <source>A skewer attacks a big piece that has another behind it. When the big one steps aside, you capture the other.</source>
        <translation>うしろに べつの こまが いる、つよい こまを ねらうのが スキュア。つよい こまが よけたら、うしろの こまを とるよ。</translation>
    </message>
    <message>
        <source>Big one in front</source>
        <translation>つよい こまが まえ</translation>
    </message>
    <message>
        <source>The king is in check, and his queen stands behind him.</source>
        <translation>キングが チェックされていて、その うしろに クイーンが いるね。</translation>
    </message>
    <message>
        <source>The king has stepped aside, and the way is clear.</source>
        <translation>キングが よけて、みちが あいたよ。</translation>
    </message>
    <message>
        <source>The discovered attack</source>
        <translation>ディスカバード アタック</translation>
    </message>
    <message>
        <source>One piece steps out of the way, and the piece behind it attacks. Surprise! That can be two attacks in one move.</source>
        <translation>こまが ひとつ どくと、うしろの こまが あいてを ねらうよ。びっくり！ 1かいで 2つ ねらえる ことも あるんだ。</translation>
    </message>
    <message>
        <source>Hiding</source>
        <translation>かくれんぼ</translation>
    </message>
    <message>
        <source>Surprise!</source>
        <translation>びっくり！</translation>
    </message>
    <message>
        <source>The bishop gives check and uncovers the rook. The king must answer, and the queen is lost.</source>
        <translation>ビショップが チェックすると、ルークの みちが あくよ。あいては キングを たすけるしか ないから、クイーンが とれるね。</translation>
    </message>
    <message>
        <source>Remove the guard</source>
        <translation>まもりを はずそう</translation>
    </message>
    <message>
        <source>Is the piece that you want guarded? Capture its guard first. Then nobody looks after it.</source>
        <translation>とりたい こまが まもられている？ さきに、まもっている こまを とろう。そうすれば、もう だれも まもっていないよ。</translation>
    </message>
    <message>
        <source>Find the guard</source>
        <translation>まもりは だれ？</translation>
    </message>
    <message>
        <source>The rook attacks the bishop, but the knight guards it.</source>
        <translation>ルークが ビショップを ねらっているけど、ナイトが まもっているね。</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>ボードを ぐるり</translation>
    </message>
    <message>
        <source>A fair game for a stronger and a weaker player. The weaker one has up to four tokens, and each swaps the teams.</source>
        <translation>つよさが ちがう ふたりでも、いい しょうぶに なるよ。よわい ほうは コインを 4まいまで もって、1まい つかうと チームが いれかわるよ。</translation>
    </message>
    <message>
        <source>Far behind?</source>
        <translation>まけそう？</translation>
    </message>
    <message>
        <source>On your turn, you may spend a token in place of a move.</source>
        <translation>じぶんの ばんに、こまを うごかす かわりに コインを つかえるよ。</translation>
    </message>
    <message>
        <source>Round it goes!</source>
        <translation>ぐるりん！</translation>
    </message>
    <message>
        <source>Now you have the other team, and your friend moves next. Whoever holds the winning team at the end has won.</source>
        <translation>チームが いれかわって、つぎは ともだちの ばん。さいごに かった チームを もっている ひとの かちだよ。</translation>
    </message>
    <message>
        <source>Piece cards</source>
        <translation>こまカード</translation>
    </message>
    <message>
        <source>The stronger player holds five cards, three or one, and moves a piece that a card shows. For a game of luck, both hold cards.</source>
        <translation>つよい ほうは カードを 5まい、3まい、または 1まい もって、カードに ある こまを うごかすよ。うんだめしなら、ふたりとも カードを もとう。</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>カードを つかう</translation>
    </message>
    <message>
        <source>With a knight&apos;s card, move either knight, and then draw a new card. Castling takes a king&apos;s card.</source>
        <translation>ナイトの カードなら、どちらの ナイトでも うごかせるよ。そのあと あたらしい カードを ひこう。キャスリングには キングの カードが いるよ。</translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation>ひきなおし</translation>
    </message>
    <message>
        <source>If a card&apos;s piece is gone or cannot move, you get another card for it.</source>
        <translation>カードの こまが いない ときや うごけない ときは、べつの カードを もらえるよ。</translation>
    </message>
    <message>
        <source>In danger</source>
        <translation>あぶない とき</translation>
    </message>
    <message>
        <source>When your king is attacked, you need no card. Any piece may help him.</source>
        <translation>キングが ねらわれたら、カードは いらないよ。どの こまで たすけても いいんだ。</translation>
    </message>
    <message>
        <source>The lone king cannot capture the queen, because her king guards her.</source>
        <translation>ひとりぼっちの キングは クイーンを とれないよ。なかまの キングが まもっているからね。</translation>
    </message>
    <message>
        <source>It is his turn. The king is not attacked, but every square around him is.</source>
        <translation>キングの ばんだよ。キングは ねらわれていないけど、まわりの マスは ぜんぶ ねらわれているね。</translation>
    </message>
    <message>
        <source>The king has a pawn too, but it is blocked. So this is stalemate as well.</source>
        <translation>ポーンも いるけど、まえが ふさがっているね。だから これも ステイルメイト。</translation>
    </message>
    <message>
        <source>Now it is his turn, and he cannot come forward.</source>
        <translation>こんどは あいての ばん。でも、まえには でられないよ。</translation>
    </message>
    <message>
        <source>Two players, a board and 32 pieces. One player has Team Honey, and the other has Team Plum.</source>
        <translation>ふたりで、ボードと 32この こまを つかうよ。ひとりは はちみつチーム、もう ひとりは すももチーム。</translation>
    </message>
    <message>
        <source>Each player has a light square in the right-hand corner. Team Honey moves first, then you take turns.</source>
        <translation>ふたりとも、みぎの てまえの すみが あかるい マスだよ。はちみつチームから はじめて、かわりばんこに うごかすよ。</translation>
    </message>
    <message>
        <source>Rooks go in the corners, then knights, then bishops. The light queen takes the light square.</source>
        <translation>すみに ルーク、つぎに ナイト、その つぎに ビショップ。あかるい いろの クイーンは あかるい マスに おくよ。</translation>
    </message>
    <message>
        <source>Their pawn takes two steps, and lands beside yours.</source>
        <translation>あいての ポーンが 2マス すすんで、きみの ポーンの となりに きたよ。</translation>
    </message>
    <message>
        <source>On the very next move, your pawn goes to the square that was skipped.</source>
        <translation>すぐ つぎの ばんに、きみの ポーンは とばされた マスへ すすむよ。</translation>
    </message>
    <message>
        <source>Their pawn is captured. Only pawns can do this.</source>
        <translation>これで あいての ポーンが とれたよ。できるのは ポーンだけ。</translation>
    </message>
    <message>
        <source>You capture, they capture back, and you capture last.</source>
        <translation>きみが とって、あいてが とりかえして、さいごに きみが とるよ。</translation>
    </message>
    <message>
        <source>Here they would capture last. Bring another attacker first.</source>
        <translation>ここでは あいてが さいごに とるよ。さきに せめる こまを ふやそう。</translation>
    </message>
    <message>
        <source>The bishop stands between the rook and their queen.</source>
        <translation>ビショップが、ルークと あいての クイーンの あいだに いるね。</translation>
    </message>
    <message>
        <source>The knight guards the bishop. Trade off the knight, and then the bishop is free.</source>
        <translation>ナイトが ビショップを まもっているね。ナイトを こうかんすれば、ビショップは ただで とれるよ。</translation>
    </message>
    <message>
        <source>Write a game down</source>
        <translation>きろくを かこう</translation>
    </message>
    <message>
        <source>Write the piece&apos;s letter, then the square where it lands. A pawn needs only the square. Castling is written with two or three circles.</source>
        <translation>こまの アルファベット、つぎに いきさきの マスを かくよ。ポーンは マスだけで いいんだ。キャスリングは、まるを ふたつか みっつ かくよ。</translation>
    </message>
    <message>
        <source>Which piece?</source>
        <translation>どっちの こま？</translation>
    </message>
    <message>
        <source>Both knights can reach this square. So add the letter of the file that yours comes from.</source>
        <translation>この マスには、どっちの ナイトも いけるね。だから、もと いた たての れつの アルファベットを つけたすよ。</translation>
    </message>
    <message>
        <source>Little signs</source>
        <translation>ちいさな しるし</translation>
    </message>
    <message>
        <source>A small cross means a capture. A plus sign at the end means check, and a hash sign means checkmate.</source>
        <translation>ちいさな ばつは、こまを とった しるし。さいごの プラスは チェック、シャープは チェックメイトだよ。</translation>
    </message>
    <message>
        <source>Finish the opening</source>
        <translation>じょばんの しあげ</translation>
    </message>
    <message>
        <source>The opening is over when your knights and bishops are out, your king is safe, and your rooks see each other.</source>
        <translation>ナイトと ビショップが でて、キングが あんぜんに なって、ルークどうしが みえたら、ゲームの はじめの 「じょばん」は おわりだよ。</translation>
    </message>
    <message>
        <source>The queen steps up</source>
        <translation>クイーンが いっぽ まえへ</translation>
    </message>
    <message>
        <source>One small step is enough. Now nothing stands between the rooks.</source>
        <translation>ちいさな いっぽで じゅうぶん。これで ルークの あいだには だれも いないよ。</translation>
    </message>
    <message>
        <source>Rooks to the middle</source>
        <translation>ルークを まんなかへ</translation>
    </message>
    <message>
        <source>The middle files often open first. Have a rook waiting there.</source>
        <translation>まんなかの たての れつは、さきに あく ことが おおいよ。そこで ルークを またせておこう。</translation>
    </message>
    <message>
        <source>Make a plan</source>
        <translation>さくせんを たてよう</translation>
    </message>
    <message>
        <source>Nothing to capture? Find your laziest piece, choose a better square, and work out the route. In an ending, use your king too.</source>
        <translation>とれる こまが ない？ いちばん なまけている こまを みつけて、いい マスと いきかたを かんがえよう。ゲームの おわりごろは、キングも つかおうね。</translation>
    </message>
    <message>
        <source>A home for the knight</source>
        <translation>ナイトの おうち</translation>
    </message>
    <message>
        <source>Your pawn guards this square, and no enemy pawn can ever attack it.</source>
        <translation>この マスは きみの ポーンが まもっていて、あいての ポーンには ぜったい ねらわれないよ。</translation>
    </message>
    <message>
        <source>A road for the rook</source>
        <translation>ルークの みち</translation>
    </message>
    <message>
        <source>An open file has no pawns on it. Follow it to the row where their pawns started.</source>
        <translation>ポーンの いない たての れつが、オープン ファイル。そこを とおって、あいての ポーンが さいしょに いた れつへ いこう。</translation>
    </message>
    <message>
        <source>The passed pawn</source>
        <translation>パスポーン</translation>
    </message>
    <message>
        <source>A pawn is passed when no enemy pawn can block it or capture it on its way. Push yours, and block theirs!</source>
        <translation>あいての ポーンに ふさがれず、とられずに すすめるのが パスポーン。じぶんのは すすめて、あいてのは とおせんぼ！</translation>
    </message>
    <message>
        <source>A clear road</source>
        <translation>じゃまの ない みち</translation>
    </message>
    <message>
        <source>No enemy pawn stands ahead of it, on its own file or the next ones.</source>
        <translation>おなじ たての れつにも、となりの れつにも、まえに あいての ポーンが いないよ。</translation>
    </message>
    <message>
        <source>Rooks go behind</source>
        <translation>ルークは うしろ</translation>
    </message>
    <message>
        <source>From behind, the rook guards the pawn at every step.</source>
        <translation>うしろに いれば、ポーンが どこまで すすんでも まもれるよ。</translation>
    </message>
    <message>
        <source>Key squares</source>
        <translation>かぎの マス</translation>
    </message>
    <message>
        <source>With one pawn against a lone king, your king goes first. From a key square, he can lead the pawn all the way.</source>
        <translation>ポーンが ひとつで、あいてが キングだけの ときは、きみの キングが さきに いくよ。かぎの マスに はいれば、ポーンを さいごまで つれていけるんだ。</translation>
    </message>
    <message>
        <source>Two rows ahead</source>
        <translation>2れつ さき</translation>
    </message>
    <message>
        <source>A pawn in your own half has three key squares. A pawn on an edge file is different, and often only draws.</source>
        <translation>じぶんの じんちに いる ポーンには、かぎの マスが みっつ あるよ。はしの ポーンは べつで、ひきわけに なりやすいんだ。</translation>
    </message>
    <message>
        <source>Keep him out</source>
        <translation>なかに いれない</translation>
    </message>
    <message>
        <source>When you defend, face the other king. Then he cannot step onto a key square.</source>
        <translation>まもる ときは、あいての キングと むかいあおう。そうすれば、かぎの マスに はいられないよ。</translation>
    </message>
    <message>
        <source>Escape with a draw</source>
        <translation>ひきわけで セーフ</translation>
    </message>
    <message>
        <source>Losing? Do not give up yet! A draw is better than a loss, and three tricks can get you one.</source>
        <translation>まけそう？ まだ あきらめないで！ まけるより ひきわけの ほうが いいよね。そのための わざが みっつ あるよ。</translation>
    </message>
    <message>
        <source>Perpetual check</source>
        <translation>パーペチュアル チェック</translation>
    </message>
    <message>
        <source>The queen checks from one square, then from the other, and the king can never hide.</source>
        <translation>クイーンが こっちから チェック、あっちから チェック。キングは いつまでも かくれられないよ。</translation>
    </message>
    <message>
        <source>The stalemate trick</source>
        <translation>ステイルメイトの わざ</translation>
    </message>
    <message>
        <source>Your king has no move. Make them capture your last piece, and it is stalemate.</source>
        <translation>きみの キングは うごけない。さいごの こまを とらせれば、ステイルメイトだよ。</translation>
    </message>
    <message>
        <source>Take the last pawn</source>
        <translation>さいごの ポーンを とる</translation>
    </message>
    <message>
        <source>Capture the pawn, not the knight. A king and one knight cannot give checkmate.</source>
        <translation>ナイトじゃ なくて、ポーンを とろう。キングと ナイト ひとつでは、チェックメイト できないよ。</translation>
    </message>
    <message>
        <source>Spot the threat</source>
        <translation>ねらいを みぬこう</translation>
    </message>
    <message>
        <source>After every move, ask: what does it threaten? Look at your king first, and then at your other pieces.</source>
        <translation>あいてが うごいたら、いつも 「ねらいは なに？」と かんがえよう。まず じぶんの キング、つぎに ほかの こまを みてね。</translation>
    </message>
    <message>
        <source>The piece that moved</source>
        <translation>うごいた こま</translation>
    </message>
    <message>
        <source>What does it attack now? This pawn is after the bishop.</source>
        <translation>いま なにを ねらっている？ この ポーンの ねらいは ビショップだよ。</translation>
    </message>
    <message>
        <source>The piece behind it</source>
        <translation>その うしろの こま</translation>
    </message>
    <message>
        <source>A move can open a line, too. The knight has jumped, and the bishop attacks the rook.</source>
        <translation>こまが うごくと、みちが あく ことも あるよ。ナイトが とんで、ビショップが ルークを ねらっているね。</translation>
    </message>
    <message>
        <source>Defend yourself</source>
        <translation>みを まもろう</translation>
    </message>
    <message>
        <source>Their tricks are the same as yours. See one coming a move early, and you have time to spoil it.</source>
        <translation>あいての わざは、きみの わざと おなじ。ひとつ まえに きづけば、じゃまする じかんが あるよ。</translation>
    </message>
    <message>
        <source>Stop the fork</source>
        <translation>フォークを ふせぐ</translation>
    </message>
    <message>
        <source>The knight wants to fork king and rook. The king steps up and guards the square.</source>
        <translation>ナイトが キングと ルークに フォークを ねらっているね。キングが まえに でて、その マスを まもるよ。</translation>
    </message>
    <message>
        <source>Leave the pin</source>
        <translation>ピンを はずす</translation>
    </message>
    <message>
        <source>Move your king off the line before a pawn attacks the pinned knight.</source>
        <translation>ピンされた ナイトを ポーンに ねらわれる まえに、キングを その れつから どかそう。</translation>
    </message>
    <message>
        <source>Guard the square, block the way, or make room for your king, as this pawn does.</source>
        <translation>マスを まもるか、みちを ふさぐか、この ポーンの ように キングの にげみちを つくろう。</translation>
    </message>
    <message>
        <source>Trap a piece</source>
        <translation>こまを おいつめよう</translation>
    </message>
    <message>
        <source>A piece with no safe square is trapped. Check every way out, and then attack it with something small.</source>
        <translation>あんぜんな マスが ない こまは、もう にげられない。にげみちを ぜんぶ たしかめてから、ちいさな こまで ねらおう。</translation>
    </message>
    <message>
        <source>A knight on the edge</source>
        <translation>はしっこの ナイト</translation>
    </message>
    <message>
        <source>The bishop guards every square that the knight can reach. A pawn does the rest.</source>
        <translation>ナイトの いける マスは、ぜんぶ ビショップが みはっているよ。あとは ポーンに おまかせ。</translation>
    </message>
    <message>
        <source>A greedy bishop</source>
        <translation>よくばりな ビショップ</translation>
    </message>
    <message>
        <source>It took a pawn in the corner, and the door has shut. Here comes the king!</source>
        <translation>すみの ポーンを とったら、ドアが しまっちゃった。ほら、キングが くるよ！</translation>
    </message>
    <message>
        <source>Lure the guard away</source>
        <translation>まもりを おびきだそう</translation>
    </message>
    <message>
        <source>A guard cannot be in two places at once. Make it capture something else, and then take what it was guarding.</source>
        <translation>まもりは、いちどに ふたつの ばしょには いられない。ほかの こまを とらせてから、まもられていた こまを とろう。</translation>
    </message>
    <message>
        <source>Offer the bait</source>
        <translation>えさを だす</translation>
    </message>
    <message>
        <source>Their rook guards their queen. After this check, it has to capture.</source>
        <translation>あいての ルークは クイーンを まもっているね。でも この チェックには、とるしか ないよ。</translation>
    </message>
    <message>
        <source>Collect the prize</source>
        <translation>ごほうびを もらう</translation>
    </message>
    <message>
        <source>The guard has left its post. You gave a rook, and you get a queen.</source>
        <translation>まもりが もちばを はなれたよ。ルークを あげて、クイーンを もらえたね。</translation>
    </message>
    <message>
        <source>Double check</source>
        <translation>ダブル チェック</translation>
    </message>
    <message>
        <source>One piece gives check, and uncovers a second check. No block or capture stops both, so the king must move.</source>
        <translation>ひとつの こまが チェックして、その うしろからも チェック。ふさいでも とっても かたほうが のこるから、キングは にげるしか ないよ。</translation>
    </message>
    <message>
        <source>Get ready</source>
        <translation>じゅんび</translation>
    </message>
    <message>
        <source>The knight stands between the rook and their king, and can jump away with check.</source>
        <translation>ナイトは ルークと あいての キングの あいだ。チェックしながら とびだせるよ。</translation>
    </message>
    <message>
        <source>Two checks at once</source>
        <translation>いちどに ふたつの チェック</translation>
    </message>
    <message>
        <source>Capturing the knight would not stop the rook. The king cannot move, so it is checkmate.</source>
        <translation>ナイトを とっても、ルークは とめられない。キングは うごけないから、チェックメイトだよ。</translation>
    </message>
    <message>
        <source>The in-between move</source>
        <translation>わりこみの て</translation>
    </message>
    <message>
        <source>You do not have to take back at once. Look for a check first: they must answer it, and your capture can wait.</source>
        <translation>すぐに とりかえさなくても いいよ。まず チェックを さがそう。あいては ほうっておけないから、とるのは あとでも まにあうんだ。</translation>
    </message>
    <message>
        <source>Not so fast</source>
        <translation>あわてない</translation>
    </message>
    <message>
        <source>They have just captured your queen. First, your knight wins a bishop with check.</source>
        <translation>クイーンを とられた ところだよ。でも まず、ナイトで チェックしながら ビショップを とろう。</translation>
    </message>
    <message>
        <source>Now take back</source>
        <translation>いま とりかえす</translation>
    </message>
    <message>
        <source>Their king had to move, so their queen is still there.</source>
        <translation>あいては キングを うごかすしか なかったから、クイーンは まだ そこに いるよ。</translation>
    </message>
    <message>
        <source>The sacrifice</source>
        <translation>サクリファイス</translation>
    </message>
    <message>
        <source>A sacrifice gives a piece away to get something better. Work it out to the end before you play it!</source>
        <translation>サクリファイスは、こまを あげて、もっと いい ものを もらう わざ。うごかす まえに、さいごまで かんがえよう！</translation>
    </message>
    <message>
        <source>The gift</source>
        <translation>プレゼント</translation>
    </message>
    <message>
        <source>The queen gives check, and their rook has to capture her.</source>
        <translation>クイーンで チェック。あいての ルークは とるしか ないよ。</translation>
    </message>
    <message>
        <source>The reward</source>
        <translation>おかえし</translation>
    </message>
    <message>
        <source>Your rook takes back, and it is checkmate. That is worth more than any queen.</source>
        <translation>ルークで とりかえして、チェックメイト。どんな クイーンよりも ねうちが あるね。</translation>
    </message>
</context>
<context>
    <name>RulePrintouts</name>
    <message>
        <source>Chess on one page</source>
        <translation>1まいで わかる チェス</translation>
    </message>
</context>
<context>
    <name>ScoreSheet</name>
    <message>
        <source>Score sheet</source>
        <extracomment>A page on which the moves of a game of chess are written down.</extracomment>
        <translation>きろくようし</translation>
    </message>
    <message>
        <source>White</source>
        <translation>しろ</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>くろ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>ひづけ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>けっか</translation>
    </message>
</context>
<context>
    <name>SetupRemarks</name>
    <message>
        <source>Where is the king?</source>
        <translation>キングは どこ？</translation>
    </message>
    <message>
        <source>This game needs a white king on the board.</source>
        <translation>この ゲームには、しろの キングが ひつようだよ。</translation>
    </message>
    <message>
        <source>This game needs a black king on the board.</source>
        <translation>この ゲームには、くろの キングが ひつようだよ。</translation>
    </message>
    <message>
        <source>So many kings!</source>
        <translation>キングが いっぱい！</translation>
    </message>
    <message>
        <source>There can be only one white king.</source>
        <translation>しろの キングは ひとつだけに してね。</translation>
    </message>
    <message>
        <source>There can be only one black king.</source>
        <translation>くろの キングは ひとつだけに してね。</translation>
    </message>
    <message>
        <source>The kings stay at home</source>
        <translation>キングは おるすばん</translation>
    </message>
    <message>
        <source>This game has no kings, so the white king must come off.</source>
        <translation>この ゲームに キングは でないよ。しろの キングを どけてね。</translation>
    </message>
    <message>
        <source>This game has no kings, so the black king must come off.</source>
        <translation>この ゲームに キングは でないよ。くろの キングを どけてね。</translation>
    </message>
    <message>
        <source>What a crowd!</source>
        <translation>ぎゅうぎゅうだ！</translation>
    </message>
    <message>
        <source>There can be no more than sixteen white pieces.</source>
        <translation>しろの こまは 16こまでだよ。</translation>
    </message>
    <message>
        <source>There can be no more than sixteen black pieces.</source>
        <translation>くろの こまは 16こまでだよ。</translation>
    </message>
    <message>
        <source>So many pawns!</source>
        <translation>ポーンが いっぱい！</translation>
    </message>
    <message>
        <source>There can be no more than eight white pawns.</source>
        <translation>しろの ポーンは 8つまでだよ。</translation>
    </message>
    <message>
        <source>There can be no more than eight black pawns.</source>
        <translation>くろの ポーンは 8つまでだよ。</translation>
    </message>
    <message>
        <source>A pawn is lost!</source>
        <translation>ポーンが まいご！</translation>
    </message>
    <message>
        <source>A white pawn cannot start on the first or the last row.</source>
        <translation>しろの ポーンは、いちばん てまえと いちばん おくの れつには おけないよ。</translation>
    </message>
    <message>
        <source>A black pawn cannot start on the first or the last row.</source>
        <translation>くろの ポーンは、いちばん てまえと いちばん おくの れつには おけないよ。</translation>
    </message>
    <message>
        <source>That king needs a turn!</source>
        <translation>その キングの ばんに してあげて！</translation>
    </message>
    <message>
        <source>The white king is in check, so White has to move first.</source>
        <translation>しろの キングが チェックされているから、しろから はじめてね。</translation>
    </message>
    <message>
        <source>The black king is in check, so Black has to move first.</source>
        <translation>くろの キングが チェックされているから、くろから はじめてね。</translation>
    </message>
    <message>
        <source>Who wants to play?</source>
        <translation>あそびたい こまは だあれ？</translation>
    </message>
    <message>
        <source>There are no pieces on the board yet.</source>
        <translation>ボードに まだ こまが ないよ。</translation>
    </message>
    <message>
        <source>This game is over already</source>
        <translation>もう しょうぶが ついているよ</translation>
    </message>
    <message>
        <source>That is checkmate. Give the king a way out.</source>
        <translation>これは チェックメイト。キングに にげみちを つくってあげよう。</translation>
    </message>
    <message>
        <source>That is stalemate: the side to move has no move. Give the king some room.</source>
        <translation>これは ステイルメイト。さきに うごく ほうが うごけないよ。キングの まわりを あけてあげよう。</translation>
    </message>
    <message>
        <source>Nobody could give checkmate with these pieces. Add a queen, a rook or a pawn.</source>
        <translation>この こまだけでは、どちらも チェックメイトできないよ。クイーンか ルークか ポーンを たそう。</translation>
    </message>
    <message>
        <source>A pawn is on the far row, and that wins. Move it back a little.</source>
        <translation>ポーンが いちばん おくに いるから、もう かちだね。すこし もどそう。</translation>
    </message>
    <message>
        <source>One side has no pieces. Give both sides some.</source>
        <translation>かたほうに こまが ないよ。どちらにも こまを おこう。</translation>
    </message>
    <message>
        <source>The side that starts has no move. Add a piece, or make some room.</source>
        <translation>さきに うごく ほうが うごけないよ。こまを たすか、ばしょを あけよう。</translation>
    </message>
    <message>
        <source>Team %1 needs a king on the board.</source>
        <translation>%1チームの キングを ボードに おいてね。</translation>
    </message>
    <message>
        <source>Team %1 can have only one king.</source>
        <translation>%1チームの キングは ひとつだけに してね。</translation>
    </message>
    <message>
        <source>This game has no kings, so the %1 King must come off.</source>
        <translation>この ゲームに キングは いないから、%1キングは どけてね。</translation>
    </message>
    <message>
        <source>Team %1 can have no more than sixteen pieces.</source>
        <translation>%1チームの こまは 16こまでだよ。</translation>
    </message>
    <message>
        <source>Team %1 can have no more than eight pawns.</source>
        <translation>%1チームの ポーンは 8こまでだよ。</translation>
    </message>
    <message>
        <source>A pawn of Team %1 cannot start on the first or the last row.</source>
        <translation>%1チームの ポーンは、いちばん てまえと いちばん おくの れつには おけないよ。</translation>
    </message>
    <message>
        <source>The %1 King is in check, so his team has to move first.</source>
        <translation>%1キングが チェックされているから、その チームから はじめてね。</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Share this game</source>
        <translation>このゲームを共有</translation>
    </message>
    <message>
        <source>Other chess programs can read PGN and FEN.</source>
        <translation>PGN と FEN は、ほかのチェスソフトでも読み込めます。</translation>
    </message>
    <message>
        <source>Export game (PGN)</source>
        <translation>棋譜を書き出す (PGN)</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Copy game (PGN)</source>
        <translation>棋譜をコピー (PGN)</translation>
    </message>
    <message>
        <source>The game is copied, ready to paste.</source>
        <translation>棋譜をコピーしました。貼り付けて使えます。</translation>
    </message>
    <message>
        <source>Copy position (FEN)</source>
        <translation>局面をコピー (FEN)</translation>
    </message>
    <message>
        <source>The position is copied, ready to paste.</source>
        <translation>局面をコピーしました。貼り付けて使えます。</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>きろく</translation>
    </message>
    <message>
        <source>Gathering your games…</source>
        <translation>ゲームをまとめています…</translation>
    </message>
    <message>
        <source>Saved!</source>
        <translation>保存しました！</translation>
    </message>
    <message>
        <source>You can find it at %1.</source>
        <translation>保存先：%1</translation>
    </message>
    <message>
        <source>That could not be saved</source>
        <translation>保存できませんでした</translation>
    </message>
    <message>
        <source>Rookling cannot write to %1. The disk may be full or locked. Try another folder.</source>
        <translation>%1 に書き込めません。ディスクがいっぱいか、ロックされている可能性があります。別のフォルダーをお試しください。</translation>
    </message>
    <message>
        <source>Export as PGN</source>
        <translation>PGN で書き出す</translation>
    </message>
    <message>
        <source>Chess games (*.pgn)</source>
        <translation>チェスの棋譜 (*.pgn)</translation>
    </message>
    <message>
        <source>You can save a picture of the board. The rest is for grown-ups.</source>
        <translation>ボードの えを とっておけるよ。ほかは おうちの ひとが つかう ものだよ。</translation>
    </message>
    <message>
        <source>The games are too many for one file, so they are in these:</source>
        <translation>ゲームが多く、1つのファイルに収まらないため、次のファイルに分けて保存しました：</translation>
    </message>
</context>
<context>
    <name>SpokenText</name>
    <message>
        <source>castling on the long side</source>
        <translation>ロング キャスリング</translation>
    </message>
    <message>
        <source>castling on the short side</source>
        <translation>ショート キャスリング</translation>
    </message>
    <message>
        <source>%1 takes on %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece, and %2 a square.</extracomment>
        <translation>%1で %2の こまを とる</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A move, as it is spoken. %1 is a piece or a square, and %2 a square.</extracomment>
        <translation>%1、%2へ</translation>
    </message>
    <message>
        <source>check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>checkmate</source>
        <translation>チェックメイト</translation>
    </message>
    <message>
        <source>pawn</source>
        <translation>ポーン</translation>
    </message>
    <message>
        <source>knight</source>
        <translation>ナイト</translation>
    </message>
    <message>
        <source>bishop</source>
        <translation>ビショップ</translation>
    </message>
    <message>
        <source>rook</source>
        <translation>ルーク</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>king</source>
        <translation>キング</translation>
    </message>
</context>
<context>
    <name>StickerRemarks</name>
    <message>
        <source>A new sticker for %1!</source>
        <translation>%1に あたらしい シール！</translation>
    </message>
    <message>
        <source>New stickers for %1!</source>
        <translation>%1に あたらしい シールが きたよ！</translation>
    </message>
    <message>
        <source>You earned this sticker!</source>
        <translation>この シールを もらったよ！</translation>
    </message>
    <message>
        <source>You have %1 of %2.</source>
        <extracomment>Such as &quot;You have 7 of 25.&quot;</extracomment>
        <translation>%2の うち、いま %1だよ。</translation>
    </message>
    <message>
        <source>Ask a grown-up to switch this move on first.</source>
        <translation>さきに おうちの ひとに たのんで、この うごきを つかえるように してもらってね。</translation>
    </message>
    <message>
        <source>A game that you set up does not count.</source>
        <translation>じぶんで ならべた ゲームは かぞえないよ。</translation>
    </message>
    <message>
        <source>Chasing a lone king or setting up your own chess game does not count.</source>
        <translation>ひとりぼっちの キングを おいかける ゲームや、じぶんで ならべた チェスは かぞえないよ。</translation>
    </message>
    <message>
        <source>They are in your castle.</source>
        <translation>きみの おしろに あるよ。</translation>
    </message>
    <message>
        <source>This sticker comes with a hat for your picture.</source>
        <translation>この シールには、きみの えに かぶせる ぼうしも ついてくるよ。</translation>
    </message>
    <message>
        <source>This sticker comes with a new board to play on.</source>
        <translation>この シールには、あたらしい ボードも ついてくるよ。</translation>
    </message>
</context>
<context>
    <name>StudyRemarks</name>
    <message>
        <source>A better move: %1.</source>
        <translation>%1の ほうが よかったね。</translation>
    </message>
    <message>
        <source>The best move for %1: %2.</source>
        <extracomment>A player&apos;s name, and a move such as Nf3.</extracomment>
        <translation>%1の いちばん いい ては %2だよ。</translation>
    </message>
    <message>
        <source>The game is about even.</source>
        <translation>いまは だいたい ごかくだよ。</translation>
    </message>
    <message>
        <source>%1 is ahead.</source>
        <translation>%1が リードしているよ。</translation>
    </message>
    <message>
        <source>The move was: %1.</source>
        <extracomment>%1 is a move such as Nf3.</extracomment>
        <translation>さした て：%1。</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English: write what your language calls itself, such as &quot;Deutsch&quot;.</extracomment>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Draw an arrow for your first move, or write it on the line.</source>
        <translation>さいしょの うごかしかたを やじるしで かくか、せんの うえに かこう。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>なまえ</translation>
    </message>
    <message>
        <source>White moves</source>
        <translation>しろの ばん</translation>
    </message>
    <message>
        <source>Black moves</source>
        <translation>くろの ばん</translation>
    </message>
    <message>
        <source>The answers are on the next page.</source>
        <translation>こたえは つぎの ページに あるよ。</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>こたえ：%1</translation>
    </message>
    <message>
        <source>The arrow shows the first move. In a longer answer the two sides take turns, a line each.</source>
        <translation>やじるしは さいしょの うごきだよ。ながい こたえは、しろと くろの うごきを 1ぎょうずつ かわりばんこに かいてあるよ。</translation>
    </message>
    <message>
        <source>Also right:</source>
        <translation>これも せいかい：</translation>
    </message>
    <message>
        <source>There are more.</source>
        <translation>ほかにも あるよ。</translation>
    </message>
    <message>
        <source>The answers are on the last pages.</source>
        <translation>こたえは さいごの ほうの ページに あるよ。</translation>
    </message>
    <message>
        <source>There is no single answer. Play it out on a board.</source>
        <translation>こたえは ひとつじゃ ないよ。ボードで さいごまで やってみよう。</translation>
    </message>
</context>
<context>
    <name>rookling::AnswerSheet</name>
    <message>
        <source>What did %1 answer?</source>
        <translation>%1の返事は？</translation>
    </message>
    <message>
        <source>Play this answer</source>
        <translation>この手を指す</translation>
    </message>
    <message>
        <source>A move, such as e5 or g8-f6</source>
        <translation>指し手（例：e5、g8-f6）</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>返事</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>はりつけ</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Open the answer</source>
        <translation>返事を開く</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.txt)</source>
        <translation>チェスのファイル (*.pgn *.txt)</translation>
    </message>
    <message>
        <source>They give up</source>
        <translation>相手が降参</translation>
    </message>
    <message>
        <source>Both want a draw</source>
        <translation>引き分けに合意</translation>
    </message>
    <message>
        <source>Move the piece on this board, type the move, or paste the whole message.</source>
        <translation>このボードで駒を動かすか、指し手を入力するか、メッセージ全体を貼り付けてください。</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>ファイルが見つからないか、ロックされているか、フォルダーが指定されています。</translation>
    </message>
</context>
<context>
    <name>rookling::ApplicationMenu</name>
    <message>
        <source>About Rookling</source>
        <translation>Rookling について</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>保護者向け</translation>
    </message>
    <message>
        <source>This is Rookling %1, which is free software under the MIT licence. It is built with Qt %2.</source>
        <translation>Rookling %1 は、MIT ライセンスの自由ソフトウェアです。Qt %2 を使用しています。</translation>
    </message>
    <message>
        <source>It works offline, with no account, advertising or tracking.</source>
        <translation>オフラインで動作し、アカウント登録も広告もトラッキングもありません。</translation>
    </message>
</context>
<context>
    <name>rookling::BackupSection</name>
    <message>
        <source>Back up</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>One file holds all players, stars, games and settings. Keep it somewhere safe, or take it to another computer.</source>
        <translation>すべてのプレイヤー、星、ゲーム、設定を1つのファイルにまとめます。安全な場所に保管したり、別のコンピューターに移したりできます。</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>バックアップを保存</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>A backup takes the place of everything here. Rookling checks it and asks you first, and keeps what it replaces.</source>
        <translation>現在のデータをすべてバックアップの内容に置き換えます。事前にファイルを検査して確認を求め、置き換える前のデータも保管します。</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>バックアップを選ぶ</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>前回の復元を取り消す</translation>
    </message>
    <message>
        <source>Where everything is saved</source>
        <translation>データの保存場所</translation>
    </message>
    <message>
        <source>Rookling backups (*%1)</source>
        <translation>Rookling のバックアップ (*%1)</translation>
    </message>
    <message>
        <source>No backup was saved</source>
        <translation>バックアップは保存されませんでした</translation>
    </message>
    <message>
        <source>Files that could not be copied: %1</source>
        <translation>コピーできなかったファイル数：%1</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>バックアップを保存しました</translation>
    </message>
    <message>
        <source>Saving the backup…</source>
        <translation>バックアップを保存しています…</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>バックアップを確認しています…</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>このバックアップを復元しますか？</translation>
    </message>
    <message>
        <source>It was made on %1.</source>
        <translation>作成日：%1</translation>
    </message>
    <message>
        <source>It takes the place of the players, stars, games and settings here. A copy of those is kept.</source>
        <translation>現在のプレイヤー、星、ゲーム、設定が置き換えられます。現在のデータのコピーは保管されます。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>今はしない</translation>
    </message>
    <message>
        <source>Yes, restore</source>
        <translation>復元する</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>バックアップを復元しています…</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>何も変更されていません</translation>
    </message>
    <message>
        <source>Players: %1</source>
        <translation>プレイヤー数：%1</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>ゲーム数：%1</translation>
    </message>
    <message>
        <source>This file cannot be opened. It may be locked, or its disk may be gone.</source>
        <translation>このファイルを開けません。ロックされているか、ディスクが取り外された可能性があります。</translation>
    </message>
    <message>
        <source>A backup cannot be larger than %1 MiB.</source>
        <translation>バックアップのサイズは %1 MiB までです。</translation>
    </message>
    <message>
        <source>This file is not a Rookling backup.</source>
        <translation>このファイルは Rookling のバックアップではありません。</translation>
    </message>
    <message>
        <source>This backup comes from a newer Rookling. Update Rookling to restore it.</source>
        <translation>新しいバージョンの Rookling で作られたバックアップです。復元するには Rookling を更新してください。</translation>
    </message>
    <message>
        <source>The end of this backup is missing. Try copying it again.</source>
        <translation>このバックアップは末尾が欠けています。もう一度コピーしてみてください。</translation>
    </message>
    <message>
        <source>This backup has been damaged or changed since it was made.</source>
        <translation>このバックアップは、作成後に破損したか変更されています。</translation>
    </message>
    <message>
        <source>This backup holds a file that does not belong in Rookling&apos;s folder.</source>
        <translation>このバックアップには、Rookling のフォルダーに入れるべきでないファイルが含まれています。</translation>
    </message>
    <message>
        <source>Rookling cannot write here. The disk may be full or locked.</source>
        <translation>ここには書き込めません。ディスクがいっぱいか、ロックされている可能性があります。</translation>
    </message>
    <message>
        <source>It was stopped before the end.</source>
        <translation>途中で中止されました。</translation>
    </message>
    <message>
        <source>Sets of homework: %1</source>
        <translation>宿題のセット数：%1</translation>
    </message>
    <message>
        <source>Go back to how it was before the last restore?</source>
        <translation>前回の復元の前の状態に戻しますか？</translation>
    </message>
    <message>
        <source>It has no code for grown-ups, so yours will be switched off.</source>
        <translation>このバックアップには暗証番号がないため、今の暗証番号は解除されます。</translation>
    </message>
    <message>
        <source>It has its own code for grown-ups. You will need that code to come back to this page.</source>
        <translation>このバックアップには別の暗証番号があります。このページに戻るには、その番号が必要です。</translation>
    </message>
</context>
<context>
    <name>rookling::Basket</name>
    <message>
        <source>Your basket</source>
        <translation>きみの かご</translation>
    </message>
    <message>
        <source>Things in it: %L1</source>
        <translation>はいっている かず：%L1</translation>
    </message>
</context>
<context>
    <name>rookling::BeforeGamePage</name>
    <message>
        <source>Before the game</source>
        <translation>ゲームの まえに</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>Tap the green button to play.</source>
        <translation>みどりの ボタンを タッチして はじめよう。</translation>
    </message>
</context>
<context>
    <name>rookling::BinSection</name>
    <message>
        <source>Bin</source>
        <translation>ごみ箱</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>ごみ箱は空です。</translation>
    </message>
    <message>
        <source>Bring everything back</source>
        <translation>すべて元に戻す</translation>
    </message>
    <message>
        <source>Empty the bin</source>
        <translation>ごみ箱を空にする</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>もとに もどす</translation>
    </message>
    <message>
        <source>It went into the bin on %1.</source>
        <translation>%1にごみ箱へ移動しました。</translation>
    </message>
    <message>
        <source>Show older ones</source>
        <translation>古いものを表示</translation>
    </message>
    <message>
        <source>There is no room for this player</source>
        <translation>このプレイヤーを戻す空きがありません</translation>
    </message>
    <message>
        <source>A family can have eight players. Remove another one first.</source>
        <translation>プレイヤーは1家族につき8人までです。先にほかのプレイヤーを削除してください。</translation>
    </message>
    <message>
        <source>Empty the bin?</source>
        <translation>ごみ箱を空にしますか？</translation>
    </message>
    <message>
        <source>Everything in it will be gone for good.</source>
        <translation>中のものはすべて完全に削除されます。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>今はしない</translation>
    </message>
    <message>
        <source>Yes, empty it</source>
        <translation>空にする</translation>
    </message>
    <message>
        <source>Deleted games, homework and removed players stay here until you empty the bin.</source>
        <translation>削除したゲーム、宿題、プレイヤーは、ごみ箱を空にするまでここに残ります。</translation>
    </message>
    <message>
        <source>So does a game as it was before Oops took back its ending or many moves.</source>
        <translation>「まった」で終局や多くの手を取り消したときは、取り消す前のゲームもここに残ります。</translation>
    </message>
</context>
<context>
    <name>rookling::BoardView</name>
    <message>
        <source>Chessboard</source>
        <translation>チェスボード</translation>
    </message>
    <message>
        <source>The arrow keys choose a square. Enter picks a piece up and puts it down.</source>
        <translation>やじるしキーで マスを えらぶよ。Enter キーで こまを もったり、おいたり できるよ。</translation>
    </message>
    <message>
        <source>Tap this square.</source>
        <translation>この マスを タッチしてね。</translation>
    </message>
    <message>
        <source>Drag the piece along, like this.</source>
        <translation>こんなふうに、こまを ひっぱってね。</translation>
    </message>
    <message>
        <source>Or tap the piece, and then tap where it goes.</source>
        <translation>こまを タッチしてから、いきたい マスを タッチしても いいよ。</translation>
    </message>
    <message>
        <source>The piece is put back.</source>
        <translation>こまを おいたよ。</translation>
    </message>
</context>
<context>
    <name>rookling::BrokenGameSheet</name>
    <message>
        <source>Something is wrong with White&apos;s move %1</source>
        <translation>白の%1手目に問題があります</translation>
    </message>
    <message>
        <source>Something is wrong with Black&apos;s move %1</source>
        <translation>黒の%1手目に問題があります</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>ボードの うえ：%1。</translation>
    </message>
    <message>
        <source>Open the game up to here</source>
        <translation>ここまでのゲームを開く</translation>
    </message>
    <message>
        <source>We can open the game up to here.</source>
        <translation>ここまでならゲームを開けます。</translation>
    </message>
    <message>
        <source>The game was already over.</source>
        <translation>ゲームはすでに終わっていました。</translation>
    </message>
    <message>
        <source>No piece on the board fits that move.</source>
        <translation>その指し手に当てはまる駒が盤上にありません。</translation>
    </message>
</context>
<context>
    <name>rookling::CardList</name>
    <message>
        <source>Tap a game to see it.</source>
        <translation>みたい ゲームを タッチしてね。</translation>
    </message>
</context>
<context>
    <name>rookling::CardQuestion</name>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>No, keep playing</source>
        <translation>いいえ、つづける</translation>
    </message>
</context>
<context>
    <name>rookling::CastleButton</name>
    <message>
        <source>My castle</source>
        <translation>おしろ</translation>
    </message>
    <message>
        <source>%1 of %2 stickers.</source>
        <extracomment>Such as &quot;7 of 48 stickers.&quot;</extracomment>
        <translation>シールは %2まいの うち %1まい。</translation>
    </message>
</context>
<context>
    <name>rookling::CastlePage</name>
    <message>
        <source>My castle</source>
        <translation>わたしの おしろ</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>いんさつ</translation>
    </message>
    <message>
        <source>This is your castle! Tap your friends, and put up your stickers.</source>
        <translation>ここは きみの おしろ！ ともだちを タッチしたり、シールを はったり してね。</translation>
    </message>
    <message>
        <source>Earlier stickers</source>
        <translation>まえの シール</translation>
    </message>
    <message>
        <source>More stickers</source>
        <translation>つぎの シール</translation>
    </message>
    <message>
        <source>A parcel</source>
        <translation>こづつみ</translation>
    </message>
    <message>
        <source>A parcel has come! Tap it, and solve one task to open it.</source>
        <translation>こづつみが とどいたよ！ タッチして、もんだいを ひとつ とくと あけられるよ。</translation>
    </message>
    <message>
        <source>Look what was in it!</source>
        <translation>みて、こんなのが はいっていたよ！</translation>
    </message>
    <message>
        <source>The stickers print in colour. Each empty place says how to earn its sticker.</source>
        <translation>シールはカラーで印刷されます。空いている欄には、シールのもらい方が載ります。</translation>
    </message>
    <message>
        <source>Your parcel is ready. Tap it!</source>
        <translation>こづつみが あけられるよ。タッチしてね！</translation>
    </message>
</context>
<context>
    <name>rookling::CastleView</name>
    <message>
        <source>The arrow keys move it.</source>
        <translation>やじるしキーで うごかせるよ。</translation>
    </message>
</context>
<context>
    <name>rookling::CelebrationPage</name>
    <message>
        <source>Keep the picture</source>
        <translation>えを のこす</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Your very first checkmate, %1!</source>
        <translation>%1、はじめての チェックメイト！</translation>
    </message>
    <message>
        <source>Your first win at %2, %1!</source>
        <translation>%1、「%2」で はじめて かったね！</translation>
    </message>
    <message>
        <source>Look at the king!</source>
        <translation>キングを みて！</translation>
    </message>
    <message>
        <source>He is attacked, and the fence shows that he has no way out.</source>
        <translation>ねらわれていて、さくの とおり、にげみちも ないよ。</translation>
    </message>
    <message>
        <source>“Oh, my slippers! I give up!”</source>
        <translation>「おお、わしの スリッパよ！ こうさんじゃ！」</translation>
    </message>
    <message>
        <source>The king waves his flag. That is checkmate!</source>
        <translation>キングが はたを ふっているよ。これが チェックメイト！</translation>
    </message>
    <message>
        <source>Here is your crown. Go and fetch a grown-up, and show them!</source>
        <translation>はい、きみの かんむり。おうちの ひとを よんで、みせてあげよう！</translation>
    </message>
    <message>
        <source>Everybody has come to cheer for you.</source>
        <translation>みんなが おいわいに きてくれたよ。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おしまい</translation>
    </message>
</context>
<context>
    <name>rookling::ChaptersPage</name>
    <message>
        <source>Stars so far: %L1</source>
        <translation>あつめた ほし：%L1</translation>
    </message>
    <message>
        <source>You finished them all! Where shall we go next?</source>
        <translation>ぜんぶ できたね！ つぎは どこへ いこうか？</translation>
    </message>
</context>
<context>
    <name>rookling::ChildSection</name>
    <message>
        <source>Single switches</source>
        <extracomment>A button that unfolds all of a child&apos;s switches for help, rules and the home screen.</extracomment>
        <translation>個別の設定</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>名前とアイコン</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Name, if you like</source>
        <translation>名前（任意）</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>アイコン</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>On the home screen</source>
        <translation>ホーム画面の表示</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>アイコンを選ぶ</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1を削除しますか？</translation>
    </message>
    <message>
        <source>This player&apos;s settings, stickers and stars go to the bin, from where you can bring them back. Saved games stay.</source>
        <translation>このプレイヤーの設定、シール、星はごみ箱に移り、あとで元に戻せます。保存した対局は残ります。</translation>
    </message>
    <message>
        <source>Keep this player</source>
        <translation>削除しない</translation>
    </message>
    <message>
        <source>Yes, remove</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>A beginner gets more tiles as the journey goes on. One always stays.</source>
        <translation>初心者のお子さまは、旅が進むにつれてタイルが増えます。1つは必ず残ります。</translation>
    </message>
</context>
<context>
    <name>rookling::ChooserPage</name>
    <message>
        <source>Games in this file</source>
        <translation>このファイルのゲーム</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>ゲームを選ぶ</translation>
    </message>
    <message>
        <source>Keep all</source>
        <translation>すべて保存</translation>
    </message>
    <message>
        <source>Add all of these games to My games.</source>
        <translation>これらのゲームをすべて「きろく」に追加します。</translation>
    </message>
    <message>
        <source>Games in this text: %1</source>
        <translation>このテキストのゲーム数：%1</translation>
    </message>
    <message>
        <source>Games in %1: %2</source>
        <translation>%1 のゲーム数：%2</translation>
    </message>
    <message>
        <source>Cannot be read: %L1</source>
        <translation>読み込み不可：%L1</translation>
    </message>
    <message>
        <source>Go to the next game that cannot be read.</source>
        <translation>読み込めない次のゲームへ移動します。</translation>
    </message>
    <message>
        <source>This game cannot be read</source>
        <translation>このゲームは読み込めません</translation>
    </message>
    <message>
        <source>Here are some new games. Tap one to watch it.</source>
        <translation>あたらしい ゲームが あるよ。みたい ものを タッチしてね。</translation>
    </message>
    <message>
        <source>Keeping the games…</source>
        <translation>ゲームを保存しています…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>rookling::ClockSheet</name>
    <message>
        <source>How much time?</source>
        <translation>じかんは どれくらい？</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses.</source>
        <translation>じかんが なくなったら まけだよ。</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>べつべつ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A player&apos;s name, and a time on the clock.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>できた</translation>
    </message>
    <message>
        <source>Tap a clock for each of you, and then the tick.</source>
        <translation>ひとりずつ とけいを えらんで、「はい」の しるしを タッチしてね。</translation>
    </message>
</context>
<context>
    <name>rookling::Coach</name>
    <message>
        <source>Your pawn made it!</source>
        <translation>ポーンが ついたよ！</translation>
    </message>
    <message>
        <source>On the far side it becomes a new piece. Pick the one that you want.</source>
        <translation>いちばん おくでは、あたらしい こまに へんしんするよ。すきな こまを えらんでね。</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>かんがえなおす</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>これで いく</translation>
    </message>
    <message>
        <source>The clocks are resting.</source>
        <translation>とけいは おやすみちゅう。</translation>
    </message>
    <message>
        <source>Go on when you are ready.</source>
        <translation>じゅんびが できたら、つづけよう。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Take the draw</source>
        <translation>ひきわけに する</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ひとやすみ</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もういちど あそぶ</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>ふりかえる</translation>
    </message>
    <message numerus="yes">
        <source>A king could have been captured %n time(s) before.</source>
        <translation>
            <numerusform>これまでに、キングを とれる チャンスが %nかい あったよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>みせて</translation>
    </message>
    <message>
        <source>You are ready to play %1!</source>
        <translation>もう %1に ちょうせんできそうだね！</translation>
    </message>
    <message>
        <source>How about a game with %1?</source>
        <translation>%1と あそんでみない？</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おしまい</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>まえへ</translation>
    </message>
    <message>
        <source>We are looking back.</source>
        <translation>ふりかえっている ところだよ。</translation>
    </message>
    <message>
        <source>The game stays just as it is.</source>
        <translation>ゲームは そのまま のこっているよ。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>やっぱり やめる</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>コインを つかう</translation>
    </message>
</context>
<context>
    <name>rookling::CoachCard</name>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
</context>
<context>
    <name>rookling::CodeSheet</name>
    <message>
        <source>Too many wrong codes were entered. Please wait a minute.</source>
        <translation>暗証番号の誤りが続きました。1分ほどお待ちください。</translation>
    </message>
    <message>
        <source>Enter your code.</source>
        <translation>暗証番号を入力してください。</translation>
    </message>
</context>
<context>
    <name>rookling::DemonstrationPage</name>
    <message>
        <source>Again</source>
        <translation>もういちど</translation>
    </message>
    <message>
        <source>Watch the moves again.</source>
        <translation>うごきを もういちど みるよ。</translation>
    </message>
    <message>
        <source>Watch!</source>
        <translation>みててね！</translation>
    </message>
</context>
<context>
    <name>rookling::DiagramView</name>
    <message>
        <source>Diagram: %1</source>
        <translation>ボードの え：%1</translation>
    </message>
    <message>
        <source>An empty board.</source>
        <translation>なにも ない ボード。</translation>
    </message>
    <message>
        <source>On the board: %1.</source>
        <translation>ボードの うえ：%1。</translation>
    </message>
</context>
<context>
    <name>rookling::EditorPage</name>
    <message>
        <source>Set up a position</source>
        <translation>すきに ならべる</translation>
    </message>
    <message>
        <source>Delete takes a piece off.</source>
        <translation>Delete キーで こまを どけるよ。</translation>
    </message>
    <message>
        <source>Change who moves first.</source>
        <translation>どちらから はじめるかを かえるよ。</translation>
    </message>
    <message>
        <source>Castling</source>
        <translation>キャスリング</translation>
    </message>
    <message>
        <source>Choose the rules.</source>
        <translation>ルールを えらぶよ。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>きろく</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>まった</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>どける</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>からっぽ</translation>
    </message>
    <message>
        <source>Line up</source>
        <translation>ならべる</translation>
    </message>
    <message>
        <source>Put all pieces where they start.</source>
        <translation>ぜんぶの こまを はじめの マスに ならべるよ。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>あそぶ</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>A square and what now stands on it, as in &quot;e2, white pawn&quot;.</extracomment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1、なにも ない</translation>
    </message>
    <message>
        <source>Set up your own game!</source>
        <translation>じぶんだけの ゲームを つくろう！</translation>
    </message>
    <message>
        <source>Drag pieces onto the board, or off it. Then press Play.</source>
        <translation>こまを ボードに のせたり、そとに だしたり してね。できたら 「あそぶ」を おそう。</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>A grown-up can give this position to a child as a puzzle.</source>
        <translation>おうちの ひとが、この ならびかたを パズルに して こどもに わたせるよ。</translation>
    </message>
    <message>
        <source>%1 starts</source>
        <extracomment>%1 is a side: Honey, Plum, White or Black.</extracomment>
        <translation>%1から</translation>
    </message>
</context>
<context>
    <name>rookling::EndgameCoach</name>
    <message>
        <source>Show me how</source>
        <translation>おしえて</translation>
    </message>
    <message>
        <source>By myself</source>
        <translation>じぶんで やる</translation>
    </message>
    <message>
        <source>You are far ahead!</source>
        <translation>きみが だんぜん リードしているよ！</translation>
    </message>
    <message>
        <source>Shall I show you how to catch the king?</source>
        <translation>キングの つかまえかたを おしえようか？</translation>
    </message>
    <message>
        <source>This one is very hard now.</source>
        <translation>この ゲームは、とても むずかしく なってきたね。</translation>
    </message>
    <message>
        <source>You can swap sides and play the big team, start again, or keep playing.</source>
        <translation>こうたいして つよい ほうの チームで あそんでも いいし、はじめから やっても、このまま つづけても いいよ。</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>チームを こうたい</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>あたらしい ゲーム</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>つづける</translation>
    </message>
</context>
<context>
    <name>rookling::ExercisePage</name>
    <message>
        <source>Again</source>
        <translation>もういちど</translation>
    </message>
    <message>
        <source>Start this one from the beginning.</source>
        <translation>この もんだいを はじめから やるよ。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Show where to look, and then what to do.</source>
        <translation>どこを みるか、それから どう するかを おしえるよ。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>とばす</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>この もんだいは あとに するよ。</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>こまったら、でんきゅうを タッチしてね。</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>やさしく</translation>
    </message>
    <message>
        <source>Give me easier puzzles.</source>
        <translation>もっと やさしい パズルに して。</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>むずかしく</translation>
    </message>
    <message>
        <source>Give me harder puzzles.</source>
        <translation>もっと むずかしい パズルに して。</translation>
    </message>
</context>
<context>
    <name>rookling::FileOpener</name>
    <message>
        <source>Rookling opens one file at a time, and has taken the first.</source>
        <translation>一度に開けるファイルは1つだけのため、最初のファイルを選びました。</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>貼り付けるものがありません</translation>
    </message>
    <message>
        <source>Copy a game (PGN) or a position (FEN) first.</source>
        <translation>先に棋譜 (PGN) か局面 (FEN) をコピーしてください。</translation>
    </message>
    <message>
        <source>Reading the games…</source>
        <translation>ゲームを読み込んでいます…</translation>
    </message>
    <message>
        <source>This text cannot be opened</source>
        <translation>このテキストは開けません</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>%1 を開けません</translation>
    </message>
    <message>
        <source>The file is missing or locked, or it is a folder.</source>
        <translation>ファイルが見つからないか、ロックされているか、フォルダーが指定されています。</translation>
    </message>
    <message>
        <source>Open a chess file</source>
        <translation>チェスのファイルを開く</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>しゅくだい</translation>
    </message>
    <message>
        <source>Puzzles that cannot be read, and were left out: %L1.</source>
        <translation>読み込めずに省いたパズルの数：%L1。</translation>
    </message>
    <message>
        <source>Making the puzzles…</source>
        <translation>パズルを作成しています…</translation>
    </message>
    <message>
        <source>This file is too large for one set. Puzzles taken: %L1. Left out: %L2, beginning with number %L3 in the file.</source>
        <translation>このファイルは大きすぎて、1つのセットに収まりません。取り込んだパズルの数：%L1。省いた数：%L2（ファイルの%L3番目以降）。</translation>
    </message>
    <message>
        <source>A puzzle that is in the file more than once was taken only once. Repeats left out: %L1.</source>
        <translation>ファイル内で重複しているパズルは、1回だけ取り込みました。省いた重複の数：%L1。</translation>
    </message>
    <message>
        <source>This homework is here already</source>
        <translation>この宿題はすでにあります</translation>
    </message>
    <message>
        <source>It is called “%1”. This copy has the same puzzles, with other words.</source>
        <translation>名前は「%1」です。今回のものは、パズルは同じで、文章が異なります。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Only a grown-up replaces homework. The old set goes to the bin.</source>
        <translation>宿題を置き換えられるのは保護者だけです。古いセットはごみ箱に移動します。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Chess files (*.pgn *.fen *.epd *.csv *.txt)</source>
        <translation>チェスのファイル (*.pgn *.fen *.epd *.csv *.txt)</translation>
    </message>
    <message>
        <source>No puzzles were found</source>
        <translation>パズルが見つかりません</translation>
    </message>
    <message>
        <source>This table has no puzzle like that.</source>
        <translation>この表には、条件に合うパズルがありません。</translation>
    </message>
</context>
<context>
    <name>rookling::FirstTryPage</name>
    <message>
        <source>I am new to chess</source>
        <translation>はじめて</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>まだ しらない</translation>
    </message>
    <message>
        <source>If you do not know how, tap the little pawn.</source>
        <translation>わからなかったら、ちいさな ポーンを タッチしてね。</translation>
    </message>
    <message>
        <source>Good try!</source>
        <translation>よく がんばったね！</translation>
    </message>
    <message>
        <source>We will learn that together.</source>
        <translation>これから いっしょに おぼえようね。</translation>
    </message>
</context>
<context>
    <name>rookling::GamesPage</name>
    <message>
        <source>Saved games</source>
        <translation>ゲームの きろく</translation>
    </message>
    <message>
        <source>The arrow keys choose a game. Enter shows what you can do with it.</source>
        <translation>やじるしキーで ゲームを えらぶよ。Enter キーを おすと、できる ことが でてくるよ。</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>きろく</translation>
    </message>
    <message>
        <source>Choose whose games to show.</source>
        <translation>だれの ゲームを みるか えらぶよ。</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>おきにいり</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>つくる</translation>
    </message>
    <message>
        <source>Put pieces on the board, and play from there.</source>
        <translation>ボードに こまを おいて、そこから あそぶよ。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>ひらく</translation>
    </message>
    <message>
        <source>Open a PGN or FEN file.</source>
        <translation>PGN または FEN ファイルを開きます。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>はりつけ</translation>
    </message>
    <message>
        <source>Open a game or a position that you have copied.</source>
        <translation>コピーした棋譜や局面を開きます。</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>かきだす</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>もとに もどす</translation>
    </message>
    <message>
        <source>A game was deleted.</source>
        <translation>ゲームを けしたよ。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>おきにいり</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>シェア</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Whose games shall we show?</source>
        <translation>だれの ゲームを みる？</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>みんな</translation>
    </message>
    <message>
        <source>Or type any name, and press Enter</source>
        <translation>なまえを いれて Enter でも OK</translation>
    </message>
    <message>
        <source>The game is deleted. You can still bring it back.</source>
        <translation>ゲームを けしたよ。まだ もとに もどせるよ。</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>ゲームが もどったよ。</translation>
    </message>
    <message>
        <source>No game like that is here yet.</source>
        <translation>そういう ゲームは まだ ないよ。</translation>
    </message>
    <message>
        <source>Every game that you play will wait for you here.</source>
        <translation>あそんだ ゲームは、ぜんぶ ここに のこるよ。</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>ゲームを さがしているよ…</translation>
    </message>
    <message>
        <source>These are your games. Tap one to play on, or to watch it again.</source>
        <translation>きみの ゲームの きろくだよ。タッチすると、つづきを あそんだり、もういちど みたり できるよ。</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>ふりかえる</translation>
    </message>
    <message>
        <source>This is not your game, so you can only look at it.</source>
        <translation>これは きみの ゲームじゃないから、みるだけだよ。</translation>
    </message>
    <message>
        <source>Whose?</source>
        <translation>だれの？</translation>
    </message>
    <message>
        <source>Score sheet</source>
        <translation>きろくようし</translation>
    </message>
    <message>
        <source>Enter a game that you played on a real board.</source>
        <translation>ほんものの ボードで あそんだ ゲームを きろくするよ。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>けんきゅう</translation>
    </message>
</context>
<context>
    <name>rookling::GateSection</name>
    <message>
        <source>The gate</source>
        <translation>保護者確認</translation>
    </message>
    <message>
        <source>Ask for a code</source>
        <translation>暗証番号を使う</translation>
    </message>
    <message>
        <source>A child who reads can pass the usual question, but not four digits of your own. The manual says what to do if you forget them.</source>
        <translation>字が読めるお子さまは通常の質問には答えられますが、ご自身で決めた4桁の番号なら通れません。忘れたときの対処法はマニュアルにあります。</translation>
    </message>
    <message>
        <source>A code for the gate</source>
        <translation>保護者確認の暗証番号</translation>
    </message>
    <message>
        <source>Choose four digits.</source>
        <translation>4桁の数字を決めてください。</translation>
    </message>
    <message>
        <source>Those were not the same. Choose four digits.</source>
        <translation>一致しませんでした。4桁の数字を決めてください。</translation>
    </message>
    <message>
        <source>Enter the same digits once more.</source>
        <translation>同じ数字をもう一度入力してください。</translation>
    </message>
</context>
<context>
    <name>rookling::GateSheet</name>
    <message>
        <source>For grown-ups</source>
        <translation>保護者の方へ</translation>
    </message>
    <message>
        <source>Ask the question in this language.</source>
        <translation>この言語で質問を表示します。</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A child who cannot read must not know these words, so avoid digits and the simplest numerals.</extracomment>
        <translation>壱</translation>
    </message>
    <message>
        <source>two</source>
        <translation>弐</translation>
    </message>
    <message>
        <source>three</source>
        <translation>参</translation>
    </message>
    <message>
        <source>four</source>
        <translation>四</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五</translation>
    </message>
    <message>
        <source>six</source>
        <translation>六</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>七</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>八</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>九</translation>
    </message>
    <message>
        <source>Enter these numbers: %1, %2, %3, %4.</source>
        <translation>次の数字を順に入力してください：%1、%2、%3、%4</translation>
    </message>
</context>
<context>
    <name>rookling::GoodbyePage</name>
    <message>
        <source>That is all the chess for today, %1. See you tomorrow!</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>%1、きょうの チェスは これで おしまい。また あしたね！</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>ゲームは とってあるよ。</translation>
    </message>
    <message>
        <source>See you tomorrow</source>
        <translation>また あした</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>保護者向け</translation>
    </message>
    <message>
        <source>Bye-bye</source>
        <translation>バイバイ</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>時間を延長</translation>
    </message>
    <message>
        <source>Tap the waving hand to say bye-bye.</source>
        <translation>ふっている てを タッチして、バイバイしよう。</translation>
    </message>
    <message>
        <source>%1, you still have time. Tap the house.</source>
        <translation>%1は まだ じかんが あるよ。おうちを タッチしてね。</translation>
    </message>
    <message>
        <source>How much more time today?</source>
        <translation>今日はあと何分延長しますか？</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5分</translation>
    </message>
    <message>
        <source>15 minutes</source>
        <translation>15分</translation>
    </message>
    <message>
        <source>30 minutes</source>
        <translation>30分</translation>
    </message>
</context>
<context>
    <name>rookling::GrownUpsPage</name>
    <message>
        <source>Grown-ups</source>
        <translation>保護者向け</translation>
    </message>
    <message>
        <source>Changes are saved at once.</source>
        <translation>変更はすぐに保存されます。</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>お子さま</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>このコンピューター</translation>
    </message>
    <message>
        <source>Data</source>
        <extracomment>The tab with the backup and the bin.</extracomment>
        <translation>データ</translation>
    </message>
    <message>
        <source>All children</source>
        <translation>お子さま一覧</translation>
    </message>
</context>
<context>
    <name>rookling::Guide</name>
    <message>
        <source>Tap here: %1</source>
        <extracomment>%1 is the name of a button.</extracomment>
        <translation>ここを タッチ：%1</translation>
    </message>
</context>
<context>
    <name>rookling::HandsSheet</name>
    <message>
        <source>Which hand, %1?</source>
        <translation>%1、どっちの てに する？</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translation>ひだりて</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translation>みぎて</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>できた</translation>
    </message>
    <message>
        <source>Each hand hides a pawn of one team. Tap a hand to find your team.</source>
        <translation>どちらの てにも、ポーンが かくれているよ。てを タッチして、きみの チームを きめよう。</translation>
    </message>
</context>
<context>
    <name>rookling::HelpSheet</name>
    <message>
        <source>This game keeps other rules, because of its moves so far or the other player.</source>
        <translation>これまでの手、または相手の設定により、このゲームは別のルールのまま続きます。</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>ゲームに もどる</translation>
    </message>
    <message>
        <source>Help for %1</source>
        <translation>%1のサポート</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>おうちの ひとを よんできてね。</translation>
    </message>
</context>
<context>
    <name>rookling::HomePage</name>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Choose who is playing.</source>
        <translation>あそぶ ひとを えらぶよ。</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>保護者向け</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>だれが あそぶ？</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>ボードと こま</translation>
    </message>
    <message>
        <source>Hello, %1!</source>
        <translation>%1、こんにちは！</translation>
    </message>
    <message>
        <source>Shall we play?</source>
        <translation>いっしょに あそぶ？</translation>
    </message>
    <message>
        <source>Your game is waiting.</source>
        <translation>ゲームの つづきが まっているよ。</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>あたらしい ひと</translation>
    </message>
    <message>
        <source>Next stop: %1</source>
        <translation>つぎの ステージ：%1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>ちず</translation>
    </message>
    <message>
        <source>Tap here to go on with your journey.</source>
        <translation>ここを タッチして、たびの つづきへ いこう。</translation>
    </message>
    <message>
        <source>Your game with %1</source>
        <translation>%1との ゲーム</translation>
    </message>
    <message>
        <source>Welcome back, %1!</source>
        <translation>%1、おかえり！</translation>
    </message>
    <message>
        <source>Something is waiting in your castle!</source>
        <translation>きみの おしろで、なにかが まっているよ！</translation>
    </message>
    <message>
        <source>I am glad to see you again.</source>
        <translation>また あえて うれしいな。</translation>
    </message>
    <message>
        <source>We have got as far as “%1”.</source>
        <translation>「%1」まで きたよ。</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkPage</name>
    <message>
        <source>Homework</source>
        <translation>しゅくだい</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>とけた かず：%L1 / %L2</translation>
    </message>
    <message>
        <source>Here is your homework. Tap a school bag to open it.</source>
        <translation>きみの しゅくだいだよ。かばんを タッチして、あけてみよう。</translation>
    </message>
    <message>
        <source>These puzzles are for you. Tap a board to try one.</source>
        <translation>きみの ための パズルだよ。ボードを タッチして、やってみよう。</translation>
    </message>
    <message>
        <source>Try this one again. Stars: %L1 of 3</source>
        <translation>もういちど やってみよう。ほし：3こちゅう %L1こ</translation>
    </message>
    <message>
        <source>Solved. Stars: %L1 of 3</source>
        <translation>とけたよ。ほし：3こちゅう %L1こ</translation>
    </message>
    <message>
        <source>Not solved yet.</source>
        <translation>まだ といていないよ。</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Page before</source>
        <translation>まえの ページ</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>つぎの ページ</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>保護者向け</translation>
    </message>
</context>
<context>
    <name>rookling::HomeworkSection</name>
    <message>
        <source>Homework</source>
        <translation>しゅくだい</translation>
    </message>
    <message>
        <source>A teacher&apos;s file of puzzles becomes a set under Puzzles. You can also set up a position, and press Puzzle to give it to a child.</source>
        <translation>先生からもらったパズルのファイルは、「パズル」の中のセットになります。自分で局面を作り、「パズル」を押してお子さまに渡すこともできます。</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>ファイルを開く</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>すきに ならべる</translation>
    </message>
    <message>
        <source>%5 has solved %L1 of %L2. Mistakes: %L3. Hints: %L4.</source>
        <extracomment>The last is a child&apos;s name.</extracomment>
        <translation>%5は%L2問中%L1問を解きました。ミス：%L3回。ヒント：%L4回。</translation>
    </message>
    <message>
        <source>No child has this set.</source>
        <translation>このセットは誰にも渡されていません。</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>プリント</translation>
    </message>
    <message>
        <source>Give, replay or export</source>
        <translation>渡す・リプレイ・書き出す</translation>
    </message>
</context>
<context>
    <name>rookling::InvitePage</name>
    <message>
        <source>That try did not match. Here are three new pictures.</source>
        <translation>えが あわなかったみたい。あたらしい えを 3つ だしたよ。</translation>
    </message>
    <message>
        <source>Show your friend these three pictures.</source>
        <translation>この 3つの えを、ともだちに みせてね。</translation>
    </message>
    <message>
        <source>Three tries did not match, so I have closed the table.</source>
        <translation>3かい あわなかったから、テーブルを しめたよ。</translation>
    </message>
    <message>
        <source>Picture code: %1</source>
        <translation>えの あいことば：%1</translation>
    </message>
    <message>
        <source>For grown-ups: if the table does not show on the other computer, type this address there: %1</source>
        <translation>保護者の方へ：相手のコンピューターにテーブルが表示されない場合は、そちらで次のアドレスを入力してください：%1</translation>
    </message>
    <message>
        <source>Your friend taps Join, then your table, and then these pictures.</source>
        <translation>ともだちに、「はいる」、きみの テーブル、この えの じゅんばんで タッチしてもらってね。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>いまは しない</translation>
    </message>
    <message>
        <source>Yes, play</source>
        <translation>うん、あそぶ</translation>
    </message>
    <message>
        <source>%1 would like to play with you!</source>
        <translation>%1が いっしょに あそびたいんだって！</translation>
    </message>
    <message>
        <source>If that is your friend, tap the tick.</source>
        <translation>きみの ともだちなら、「はい」の しるしを タッチしてね。</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>もういちど さそう</translation>
    </message>
</context>
<context>
    <name>rookling::JoinPage</name>
    <message>
        <source>Table of %1</source>
        <translation>%1の テーブル</translation>
    </message>
    <message>
        <source>Tap your friend&apos;s table.</source>
        <translation>ともだちの テーブルを タッチしてね。</translation>
    </message>
    <message>
        <source>I am looking for your friend&apos;s table.</source>
        <translation>ともだちの テーブルを さがしているよ。</translation>
    </message>
    <message>
        <source>Your friend taps the waving hand, to invite you.</source>
        <translation>ともだちに、ふっている てを タッチして さそってもらってね。</translation>
    </message>
    <message>
        <source>I cannot find a table yet.</source>
        <translation>まだ テーブルが みつからないよ。</translation>
    </message>
    <message>
        <source>Has your friend invited you? If so, please fetch a grown-up.</source>
        <translation>ともだちは もう さそってくれた？ それなら、おうちの ひとを よんできてね。</translation>
    </message>
    <message>
        <source>Type an address</source>
        <translation>アドレスを入力</translation>
    </message>
    <message>
        <source>The other computer&apos;s address</source>
        <translation>相手のコンピューターのアドレス</translation>
    </message>
    <message>
        <source>It stands under the three pictures on the computer that invites.</source>
        <translation>招待する側のコンピューターで、3つの絵の下に表示されています。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>An address is four numbers with dots between them, such as 192.168.1.20.</source>
        <translation>アドレスは、192.168.1.20 のように4つの数をピリオドで区切ったものです。</translation>
    </message>
    <message>
        <source>Your three pictures</source>
        <translation>きみの 3つの え</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>もどす</translation>
    </message>
    <message>
        <source>Tap the three pictures that your friend has.</source>
        <translation>ともだちと おなじ えを、3つ タッチしてね。</translation>
    </message>
    <message>
        <source>Look at your friend&apos;s screen, and tap the same pictures in the same order.</source>
        <translation>ともだちの がめんを みて、おなじ えを おなじ じゅんばんで タッチしてね。</translation>
    </message>
    <message>
        <source>That&apos;s it! Now %1 has to say yes.</source>
        <translation>あたり！ あとは %1の 「いいよ」を まとう。</translation>
    </message>
    <message>
        <source>Knock, knock!</source>
        <translation>トン、トン！</translation>
    </message>
    <message>
        <source>That table does not answer. Let&apos;s look again.</source>
        <translation>その テーブルから へんじが ないよ。もういちど さがそう。</translation>
    </message>
</context>
<context>
    <name>rookling::JourneyPage</name>
    <message>
        <source>My journey</source>
        <translation>わたしの たび</translation>
    </message>
    <message>
        <source>This is your path. Tap the golden circle to go on.</source>
        <translation>きみの すすむ みちだよ。きんいろの まるを タッチして、さきへ いこう。</translation>
    </message>
    <message>
        <source>Let&apos;s go</source>
        <translation>しゅっぱつ</translation>
    </message>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>とけた かず：%L1 / %L2</translation>
    </message>
    <message>
        <source>You have won this stop&apos;s star!</source>
        <translation>この ステージの ほしを もらったよ！</translation>
    </message>
</context>
<context>
    <name>rookling::LanguageSection</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Rookling writes and speaks in this language. Your games stay as they are.</source>
        <translation>Rookling の表示と音声に使う言語です。保存したゲームはそのまま残ります。</translation>
    </message>
    <message>
        <source>The same as this computer</source>
        <translation>このコンピューターと同じ</translation>
    </message>
    <message>
        <source>A language model made the translations, so some words may sound odd.</source>
        <translation>翻訳は言語モデルによるものです。不自然な表現があるかもしれません。</translation>
    </message>
</context>
<context>
    <name>rookling::LastMinutesSheet</name>
    <message>
        <source>It is nearly time to stop</source>
        <translation>もうすぐ おしまいの じかん</translation>
    </message>
    <message>
        <source>I am getting sleepy, %1. We can play a few more minutes, and then we stop for today.</source>
        <extracomment>%1 is a child&apos;s name, or two.</extracomment>
        <translation>%1、なんだか ねむく なってきたよ。あと すこし あそんだら、きょうは おしまいに しようね。</translation>
    </message>
    <message>
        <source>All right</source>
        <translation>わかった</translation>
    </message>
</context>
<context>
    <name>rookling::LeadGraph</name>
    <message>
        <source>Who was ahead after each move</source>
        <translation>ひとつ うごかす ごとに、どちらが リードしていたか</translation>
    </message>
</context>
<context>
    <name>rookling::LessonBoardPage</name>
    <message>
        <source>Watch</source>
        <translation>おてほん</translation>
    </message>
    <message>
        <source>Watch how it is done again.</source>
        <translation>おてほんを もういちど みるよ。</translation>
    </message>
</context>
<context>
    <name>rookling::LessonPage</name>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>ちず</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>This is a tricky place! Shall we go to an easier one?</source>
        <translation>ここは むずかしいね！ もっと やさしい ところへ いってみる？</translation>
    </message>
    <message>
        <source>Yes, please</source>
        <translation>うん、いく</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>ここに いる</translation>
    </message>
</context>
<context>
    <name>rookling::LetterBox</name>
    <message>
        <source>Reading the games…</source>
        <translation>ゲームを読み込んでいます…</translation>
    </message>
    <message>
        <source>The game stays as it is</source>
        <translation>ゲームは変更されません</translation>
    </message>
    <message>
        <source>This letter is from another game</source>
        <translation>これは別のゲームの手紙です</translation>
    </message>
    <message>
        <source>That game is not on this computer, and cannot be played on from this letter.</source>
        <translation>そのゲームはこのコンピューターになく、この手紙から続けることもできません。</translation>
    </message>
    <message>
        <source>%1 invites you to a game by post</source>
        <translation>%1から「おてがみチェス」の招待が届きました</translation>
    </message>
    <message>
        <source>This game is not on this computer yet. Shall %1 play it, against %2?</source>
        <translation>このゲームはまだこのコンピューターにありません。%1が%2と対局しますか？</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>やめておく</translation>
    </message>
    <message>
        <source>Play by post</source>
        <translation>手紙で対局する</translation>
    </message>
    <message>
        <source>To enter a move that came by post, press Answer and put it in there.</source>
        <translation>手紙で届いた手は、「へんじ」を押して、そこで入力してください。</translation>
    </message>
</context>
<context>
    <name>rookling::LetterSheet</name>
    <message>
        <source>The text to send</source>
        <translation>送るテキスト</translation>
    </message>
    <message>
        <source>Copy each, and paste it into your messenger. Rookling itself sends nothing.</source>
        <translation>それぞれコピーして、お使いのメッセージアプリに貼り付けてください。Rookling 自体は何も送信しません。</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>画像をコピー</translation>
    </message>
    <message>
        <source>The picture is copied, ready to paste.</source>
        <translation>画像をコピーしました。貼り付けて使えます。</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>テキストをコピー</translation>
    </message>
    <message>
        <source>The text is copied, ready to paste.</source>
        <translation>テキストをコピーしました。貼り付けて使えます。</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>rookling::LimitGuard</name>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>おうちの ひとを よんできてね。</translation>
    </message>
    <message>
        <source>A grown-up can let %1 in without the secret pictures.</source>
        <translation>保護者の確認があれば、%1は秘密の絵なしで入れます。</translation>
    </message>
    <message>
        <source>Tap your three secret pictures, %1.</source>
        <translation>%1、ひみつの えを 3つ タッチしてね。</translation>
    </message>
    <message>
        <source>Those were not your pictures, %1. Try again.</source>
        <translation>%1の えとは ちがったよ。もう いちど やってみよう。</translation>
    </message>
    <message>
        <source>I forgot</source>
        <translation>わすれちゃった</translation>
    </message>
    <message>
        <source>Is %1 here too?</source>
        <translation>%1も いる？</translation>
    </message>
    <message>
        <source>This game goes on when you are both here.</source>
        <translation>ふたり そろったら、この ゲームの つづきが できるよ。</translation>
    </message>
    <message>
        <source>Yes, we are both here</source>
        <translation>うん、ふたりとも いるよ</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>また あとで</translation>
    </message>
    <message>
        <source>%1 has a time limit, so a grown-up changes the player.</source>
        <translation>%1には時間制限があるため、プレイヤーの交代は保護者の方が行います。</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up adds new players.</source>
        <translation>時間制限のあるお子さまがいるため、プレイヤーの追加は保護者の方が行います。</translation>
    </message>
    <message>
        <source>A child has a time limit, so a grown-up agrees to who sits down.</source>
        <translation>時間制限のあるお子さまがいるため、だれが席に着くかは保護者の方が確認します。</translation>
    </message>
</context>
<context>
    <name>rookling::LimitsSection</name>
    <message>
        <source>Limit the play time</source>
        <translation>プレイ時間を制限する</translation>
    </message>
    <message>
        <source>The coach warns first, lets an exercise end or saves the game, and then says goodbye.</source>
        <translation>コーチが先に予告し、練習が終わるのを待つかゲームを保存してから、お別れのあいさつをします。</translation>
    </message>
    <message>
        <source>Minutes each day</source>
        <translation>1日の時間（分）</translation>
    </message>
    <message>
        <source>Minutes played today: %L1.</source>
        <translation>今日のプレイ時間：%L1分。</translation>
    </message>
    <message>
        <source>Minutes left: %L1.</source>
        <translation>残り時間：%L1分。</translation>
    </message>
    <message>
        <source>With a limit, the gate also asks before this child hands over to a player who has no secret pictures.</source>
        <translation>制限があると、このお子さまが秘密の絵のないプレイヤーに交代するときにも保護者確認が入ります。</translation>
    </message>
    <message>
        <source>Choose three pictures, in order.</source>
        <translation>絵を3つ、順番に選んでください。</translation>
    </message>
    <message>
        <source>Secret pictures</source>
        <translation>秘密の絵</translation>
    </message>
    <message>
        <source>With three pictures that nobody else knows, this child takes a turn without the gate.</source>
        <translation>ほかの人が知らない3つの絵を使うと、このお子さまは保護者確認なしで自分の番を始められます。</translation>
    </message>
    <message>
        <source>The pictures are: %1.</source>
        <translation>選んだ絵：%1。</translation>
    </message>
    <message>
        <source>Play time</source>
        <translation>プレイ時間</translation>
    </message>
    <message>
        <source>Taking a turn</source>
        <translation>プレイヤーの交代</translation>
    </message>
</context>
<context>
    <name>rookling::LineShow</name>
    <message>
        <source>Show me</source>
        <translation>みせて</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPage</name>
    <message>
        <source>One of you invites, and the other joins.</source>
        <translation>ひとりが さそって、もうひとりが はいるよ。</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>さそう</translation>
    </message>
    <message>
        <source>Open a table for your friend.</source>
        <translation>ともだちの ために テーブルを ひらくよ。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>はいる</translation>
    </message>
    <message>
        <source>Look for your friend&apos;s table.</source>
        <translation>ともだちの テーブルを さがすよ。</translation>
    </message>
    <message>
        <source>Tap the waving hand to invite. If your friend has done that already, tap the magnifying glass.</source>
        <translation>さそう ときは、ふっている てを タッチしてね。ともだちが もう さそってくれたなら、むしめがねを タッチしてね。</translation>
    </message>
    <message>
        <source>Tap here to invite your friend.</source>
        <translation>ここを タッチして、ともだちを さそおう。</translation>
    </message>
</context>
<context>
    <name>rookling::LinkPlay</name>
    <message>
        <source>The game stays just as it is.</source>
        <translation>ゲームは そのまま のこっているよ。</translation>
    </message>
    <message>
        <source>%1 is here. Let&apos;s play on!</source>
        <translation>%1が きたよ。つづきを やろう！</translation>
    </message>
    <message>
        <source>%1 may not have seen the end yet, so I am looking for them.</source>
        <translation>%1は まだ さいごを みていないかも しれないから、さがしているよ。</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>おうちの ひとを よんできてね。</translation>
    </message>
    <message>
        <source>Games between two computers are switched off.</source>
        <translation>2だいの コンピューターで あそぶ せっていが、オフに なっているよ。</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>オンに する</translation>
    </message>
    <message>
        <source>What would you like to say?</source>
        <translation>なんて いう？</translation>
    </message>
    <message>
        <source>Let&apos;s give your friend a moment.</source>
        <translation>ともだちを ちょっと まってあげよう。</translation>
    </message>
    <message>
        <source>Hear my friend</source>
        <translation>ともだちの ことばを きく</translation>
    </message>
    <message>
        <source>Mute my friend</source>
        <translation>ともだちの ことばを けす</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>ほかの ゲーム</translation>
    </message>
</context>
<context>
    <name>rookling::LinkSection</name>
    <message>
        <source>Playing on two computers</source>
        <translation>2台のコンピューターで対局</translation>
    </message>
    <message>
        <source>Allow games between two computers</source>
        <translation>2台のコンピューターでの対局を許可する</translation>
    </message>
    <message>
        <source>While this is off, Rookling does not use the network at all.</source>
        <translation>オフの間、Rookling はネットワークを一切使いません。</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>定型文</translation>
    </message>
    <message>
        <source>The children can send each other a few fixed phrases, such as “Good move!”.</source>
        <translation>子ども同士で「うまいね！」などのいくつかの定型文を送り合えます。</translation>
    </message>
    <message>
        <source>Other networks</source>
        <translation>ほかのネットワーク</translation>
    </message>
    <message>
        <source>A computer outside your own network may join too. Only a school with several networks needs this.</source>
        <translation>ご自分のネットワークの外にあるコンピューターも参加できるようにします。必要なのは、複数のネットワークがある学校だけです。</translation>
    </message>
</context>
<context>
    <name>rookling::LittleGamesPage</name>
    <message>
        <source>Little games</source>
        <translation>ミニゲーム</translation>
    </message>
    <message>
        <source>These are little games, with just a few pieces. Tap one to play it.</source>
        <translation>すくない こまで あそぶ ミニゲームだよ。あそびたい ものを タッチしてね。</translation>
    </message>
</context>
<context>
    <name>rookling::LookSheet</name>
    <message>
        <source>How should it look?</source>
        <translation>どんな みために する？</translation>
    </message>
    <message>
        <source>Storybook board</source>
        <translation>えほんの ボード</translation>
    </message>
    <message>
        <source>Classic board</source>
        <translation>ふつうの ボード</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Classic pieces</source>
        <translation>ふつうの こま</translation>
    </message>
    <message>
        <source>Tap a board and the pieces that you like. Tap the cross when you are done.</source>
        <translation>すきな ボードと こまを タッチしてね。おわったら、バツを タッチしよう。</translation>
    </message>
    <message>
        <source>This comes with a sticker.</source>
        <translation>これは シールと いっしょに もらえるよ。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Seaside board</source>
        <translation>うみべの ボード</translation>
    </message>
    <message>
        <source>Snowy board</source>
        <translation>ゆきの ボード</translation>
    </message>
    <message>
        <source>No hat</source>
        <translation>ぼうし なし</translation>
    </message>
    <message>
        <source>Party hat</source>
        <translation>パーティーの ぼうし</translation>
    </message>
    <message>
        <source>Pirate hat</source>
        <translation>かいぞくの ぼうし</translation>
    </message>
    <message>
        <source>Wizard hat</source>
        <translation>まほうの ぼうし</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>かんむり</translation>
    </message>
    <message>
        <source>Picture table</source>
        <translation>えの テーブル</translation>
    </message>
    <message>
        <source>Plain table</source>
        <translation>むじの テーブル</translation>
    </message>
</context>
<context>
    <name>rookling::MainWindow</name>
    <message>
        <source>Another Rookling is using these files and does not answer, so nothing will be saved here. Close both, and start again.</source>
        <translation>別の Rookling がこれらのファイルを使用中で応答しないため、ここでは何も保存されません。両方を閉じてから、起動し直してください。</translation>
    </message>
    <message>
        <source>Everything is restored</source>
        <translation>すべて復元しました</translation>
    </message>
    <message>
        <source>What was here before is kept in this folder:</source>
        <translation>以前のデータは次のフォルダーに保管されています：</translation>
    </message>
    <message>
        <source>Not everything is saved yet</source>
        <translation>まだ保存されていないデータがあります</translation>
    </message>
    <message>
        <source>The disk may be full or locked. Make some room, or save a backup to another disk on the grown-ups&apos; page. If you quit now, the latest games and stars are lost.</source>
        <translation>ディスクがいっぱいか、ロックされている可能性があります。空き容量を増やすか、「保護者向け」ページで別のディスクにバックアップを保存してください。今終了すると、最近のゲームと星は失われます。</translation>
    </message>
    <message>
        <source>Stay open</source>
        <translation>終了しない</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>このまま終了</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>おうちの ひとを よんできてね。</translation>
    </message>
</context>
<context>
    <name>rookling::MoveTable</name>
    <message>
        <source>This move was not played in the game.</source>
        <translation>この ては、ゲームでは ささなかったよ。</translation>
    </message>
    <message>
        <source>It is a mistake.</source>
        <translation>これは ミスだよ。</translation>
    </message>
</context>
<context>
    <name>rookling::MovesCard</name>
    <message>
        <source>Moves</source>
        <translation>うごきの きろく</translation>
    </message>
</context>
<context>
    <name>rookling::NetworkHelp</name>
    <message>
        <source>If no table shows</source>
        <translation>テーブルが表示されないとき</translation>
    </message>
    <message>
        <source>Both computers must be on the same network. A guest Wi-Fi or a VPN often keeps them apart.</source>
        <translation>2台は同じネットワークにつながっている必要があります。ゲスト用 Wi-Fi や VPN では、互いに通信できないことがよくあります。</translation>
    </message>
    <message>
        <source>On the computer that invites, open Windows Security, then “Firewall &amp; network protection”, then “Allow an app through firewall”. Choose “Change settings”, give an administrator&apos;s password, and tick Rookling for your kind of network. A child&apos;s account cannot allow this.</source>
        <translation>招待する側のコンピューターで「Windows セキュリティ」を開き、「ファイアウォールとネットワーク保護」、「ファイアウォールによるアプリケーションの許可」の順に進みます。「設定の変更」を選んで管理者のパスワードを入力し、お使いのネットワークの種類で Rookling にチェックを入れてください。お子さまのアカウントでは許可できません。</translation>
    </message>
    <message>
        <source>On each Mac, open System Settings, then “Privacy &amp; Security”, then “Local Network”, and switch Rookling on. If the firewall is on, allow Rookling under “Network”, “Firewall”, “Options” too.</source>
        <translation>それぞれの Mac で「システム設定」を開き、「プライバシーとセキュリティ」、「ローカルネットワーク」の順に進んで、Rookling をオンにしてください。ファイアウォールがオンの場合は、「ネットワーク」、「ファイアウォール」、「オプション」でも Rookling を許可してください。</translation>
    </message>
    <message>
        <source>If the computer that invites has a firewall, let in the UDP and TCP ports 28764 to 28767.</source>
        <translation>招待する側のコンピューターにファイアウォールがある場合は、UDP と TCP のポート 28764～28767 を開けてください。</translation>
    </message>
    <message>
        <source>Help for grown-ups</source>
        <translation>おとなの ヘルプ</translation>
    </message>
</context>
<context>
    <name>rookling::NoticeBar</name>
    <message>
        <source>Rookling cannot save in %1 just now. The disk may be full or locked. You can play on, and saving will go on when it can.</source>
        <translation>現在 %1 に保存できません。ディスクがいっぱいか、ロックされている可能性があります。このまま遊べます。保存できるようになりしだい、保存を再開します。</translation>
    </message>
    <message>
        <source>The file %1 comes from a newer Rookling. It is left untouched until you update.</source>
        <translation>ファイル %1 は、新しいバージョンの Rookling で作られています。Rookling を更新するまで、変更せずに残します。</translation>
    </message>
    <message>
        <source>Some files in %1 come from a newer Rookling. They are left untouched until you update.</source>
        <translation>%1 の一部のファイルは、新しいバージョンの Rookling で作られています。Rookling を更新するまで、変更せずに残します。</translation>
    </message>
    <message>
        <source>The file %1 cannot be read just now. It is left untouched.</source>
        <translation>現在、ファイル %1 を読み込めません。変更せずに残します。</translation>
    </message>
    <message>
        <source>Some files in %1 cannot be read just now. They are left untouched.</source>
        <translation>現在、%1 の一部のファイルを読み込めません。変更せずに残します。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The file of %1 was damaged or missing, and there was no good copy. This player&apos;s time limit, time played, journey, help and switches are lost. Please check them under Grown-ups.</source>
        <translation>%1のファイルが破損しているか見つからず、正常なコピーもありませんでした。このプレイヤーの時間制限、プレイ時間、旅、サポート、各項目の設定が失われました。「保護者向け」で確認してください。</translation>
    </message>
    <message>
        <source>A file of %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>%1のファイルの1つが破損しているか見つからなかったため、最後の正常なコピーを復元しました。</translation>
    </message>
    <message>
        <source>The file %1 was damaged or missing, so its last good copy has been put back.</source>
        <translation>ファイル %1 が破損しているか見つからなかったため、最後の正常なコピーを復元しました。</translation>
    </message>
    <message>
        <source>The stars that %1 won in lessons and puzzles are lost. Their file was damaged, and there was no good copy.</source>
        <translation>%1が練習やパズルで集めた星が失われました。ファイルが破損しており、正常なコピーもありませんでした。</translation>
    </message>
    <message>
        <source>A saved game is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>保存したゲームが1つ失われました。ファイルが破損していたため、別の場所に移しました：%1</translation>
    </message>
    <message>
        <source>Some saved games are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>保存したゲームの一部が失われました。ファイルが破損していたため、%1 に移しました。</translation>
    </message>
    <message>
        <source>A set of homework is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>宿題のセットが1つ失われました。ファイルが破損していたため、別の場所に移しました：%1</translation>
    </message>
    <message>
        <source>Some sets of homework are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>宿題のセットがいくつか失われました。ファイルが破損していたため、%1 に移しました。</translation>
    </message>
    <message>
        <source>Something in the bin is lost. Its file was damaged, and has been set aside: %1</source>
        <translation>ごみ箱の中のものが1つ失われました。ファイルが破損していたため、別の場所に移しました：%1</translation>
    </message>
    <message>
        <source>Some things in the bin are lost. Their files were damaged, and have been set aside in %1.</source>
        <translation>ごみ箱の中のものがいくつか失われました。ファイルが破損していたため、%1 に移しました。</translation>
    </message>
    <message>
        <source>Another program has made copies of Rookling&apos;s files in %1, such as %2. Rookling leaves them alone, and does not use them.</source>
        <translation>ほかのプログラムが、%1 に Rookling のファイルのコピー（%2 など）を作成しました。Rookling はこれらを変更せず、使用もしません。</translation>
    </message>
    <message>
        <source>The file of settings was damaged, and there was no good copy. The gate&apos;s code, the language, screen and sound are lost. Please set them again under Grown-ups.</source>
        <translation>設定ファイルが破損しており、正常なコピーもありませんでした。保護者確認の暗証番号と、言語、画面、音の設定が失われました。「保護者向け」で設定し直してください。</translation>
    </message>
</context>
<context>
    <name>rookling::OpponentsPage</name>
    <message>
        <source>Who is playing with you?</source>
        <translation>だれと あそぶ？</translation>
    </message>
    <message>
        <source>Tap the big picture to play with %1, or pick a friend from the row below.</source>
        <translation>%1と あそぶなら、おおきな えを タッチしてね。したの れつから ともだちを えらんでも いいよ。</translation>
    </message>
    <message>
        <source>Someone beside me</source>
        <translation>となりの ひと</translation>
    </message>
    <message>
        <source>If someone is sitting beside you, tap the table.</source>
        <translation>となりに だれか いるなら、テーブルを タッチしてね。</translation>
    </message>
    <message>
        <source>Tap here to play with %1.</source>
        <translation>%1と あそぶなら、ここを タッチしてね。</translation>
    </message>
    <message>
        <source>You have won this friend&apos;s badge.</source>
        <translation>この ともだちの バッジを もっているよ。</translation>
    </message>
    <message>
        <source>Who is beside you?</source>
        <translation>となりに いるのは だれ？</translation>
    </message>
    <message>
        <source>A guest can pick any picture.</source>
        <translation>おきゃくさんは、すきな えを えらべるよ。</translation>
    </message>
    <message>
        <source>Just play</source>
        <translation>すぐ あそぶ</translation>
    </message>
    <message>
        <source>Tap their picture, or tap the green button to just play.</source>
        <translation>その ひとの えを タッチしてね。すぐ あそぶなら、みどりの ボタンだよ。</translation>
    </message>
    <message>
        <source>On another computer</source>
        <translation>べつの コンピューター</translation>
    </message>
    <message>
        <source>Far away</source>
        <translation>とおくの ひと</translation>
    </message>
    <message>
        <source>Play by post, with a grown-up&apos;s help.</source>
        <translation>おうちの ひとに てつだってもらって、おてがみチェスを するよ。</translation>
    </message>
    <message>
        <source>If your friend has a computer too, tap the two screens.</source>
        <translation>ともだちも コンピューターを もっているなら、2つの がめんの えを タッチしてね。</translation>
    </message>
    <message>
        <source>A grown-up sets up a game by post.</source>
        <translation>おてがみチェスは、おうちの ひとが じゅんびするよ。</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>おうちの ひとを よんできてね。</translation>
    </message>
</context>
<context>
    <name>rookling::Page</name>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>rookling::PairingPage</name>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
</context>
<context>
    <name>rookling::PenFriendSheet</name>
    <message>
        <source>Who is far away?</source>
        <translation>遠くの相手は誰ですか？</translation>
    </message>
    <message>
        <source>After each move, you send a picture and a short text through your own messenger. The other person needs no Rookling.</source>
        <translation>1手指すごとに、画像と短いテキストをお使いのメッセージアプリで送ります。相手は Rookling を持っていなくてもかまいません。</translation>
    </message>
    <message>
        <source>Their name, such as Grandma</source>
        <translation>相手の名前（例：おばあちゃん）</translation>
    </message>
    <message>
        <source>Their name</source>
        <translation>相手の名前</translation>
    </message>
    <message>
        <source>%1 plays White</source>
        <translation>%1が白</translation>
    </message>
    <message>
        <source>%1 plays Black</source>
        <translation>%1が黒</translation>
    </message>
</context>
<context>
    <name>rookling::PieceTray</name>
    <message>
        <source>Pieces</source>
        <translation>こま</translation>
    </message>
</context>
<context>
    <name>rookling::PlayMenus</name>
    <message>
        <source>What would you like to do?</source>
        <translation>どう する？</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>あたらしい ゲーム</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>ひきわけ</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>こうさん</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ひとやすみ</translation>
    </message>
    <message>
        <source>Board and pieces</source>
        <translation>ボードと こま</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>シェア</translation>
    </message>
    <message>
        <source>Sounds on</source>
        <translation>おとを だす</translation>
    </message>
    <message>
        <source>Sounds off</source>
        <translation>おとを けす</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Shall we ask %1 for a draw?</source>
        <translation>%1に、ひきわけに しようって きいてみる？</translation>
    </message>
    <message>
        <source>In a draw, nobody wins and nobody loses.</source>
        <translation>ひきわけは、かちも まけも なしだよ。</translation>
    </message>
    <message>
        <source>Yes, a draw</source>
        <translation>ひきわけに する</translation>
    </message>
    <message>
        <source>You can play on, start again, end the game, or change how it looks and sounds.</source>
        <translation>つづけたり、はじめから やったり、おしまいに したり できるよ。みためや おとも かえられるよ。</translation>
    </message>
    <message>
        <source>Shall we change seats?</source>
        <translation>せきを こうたいする？</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>チームを こうたい</translation>
    </message>
    <message>
        <source>Play someone else</source>
        <translation>あいてを かえる</translation>
    </message>
    <message>
        <source>Who wants to take a move back?</source>
        <translation>「まった」を したいのは だれ？</translation>
    </message>
    <message>
        <source>Colours, clock and fair game</source>
        <translation>いろ、とけい、ハンデ</translation>
    </message>
    <message>
        <source>Change seats</source>
        <translation>せきを こうたい</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>すすめる</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>まわす</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>ての きろく</translation>
    </message>
    <message>
        <source>Shall we turn the board?</source>
        <translation>ボードを ぐるりと まわす？</translation>
    </message>
    <message>
        <source>Spend a token</source>
        <translation>コインを つかう</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>いまは やめる</translation>
    </message>
</context>
<context>
    <name>rookling::PlayOrWatchPage</name>
    <message>
        <source>Skip</source>
        <translation>とばす</translation>
    </message>
    <message>
        <source>Leave this one for later.</source>
        <translation>この もんだいは あとに するよ。</translation>
    </message>
    <message>
        <source>Tap the green button to see the moves.</source>
        <translation>みどりの ボタンを タッチして、うごきを みてみよう。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>おてほん</translation>
    </message>
    <message>
        <source>Play it out with %1!</source>
        <translation>%1と さいごまで やってみよう！</translation>
    </message>
    <message>
        <source>Play it out</source>
        <translation>さいごまで やる</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>よく できました！</translation>
    </message>
    <message>
        <source>You watched the whole game.</source>
        <translation>ゲームを さいごまで みたね。</translation>
    </message>
</context>
<context>
    <name>rookling::PlayPage</name>
    <message>
        <source>It is your turn, %1.</source>
        <translation>%1の ばんだよ。</translation>
    </message>
    <message>
        <source>If you are stuck, tap the light bulb.</source>
        <translation>こまったら、でんきゅうを タッチしてね。</translation>
    </message>
    <message>
        <source>We are waiting for %1.</source>
        <translation>%1の へんじを まっているよ。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Celebrate</source>
        <translation>おいわい</translation>
    </message>
</context>
<context>
    <name>rookling::PlayQuestions</name>
    <message>
        <source>Give up</source>
        <translation>こうさん</translation>
    </message>
    <message>
        <source>%1 gives up</source>
        <translation>%1が こうさん</translation>
    </message>
</context>
<context>
    <name>rookling::PlayTools</name>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Go to the home screen. The game is kept.</source>
        <translation>ホームに もどるよ。ゲームは のこるよ。</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>まった</translation>
    </message>
    <message>
        <source>Undo the last move.</source>
        <translation>いま うごかした こまを もとに もどすよ。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>すすめる</translation>
    </message>
    <message>
        <source>Play the move that was taken back.</source>
        <translation>もどした こまを、もういちど うごかすよ。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Show a piece to move, and then the move.</source>
        <translation>どの こまを うごかすか、それから どこへ うごかすかを おしえるよ。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>まわす</translation>
    </message>
    <message>
        <source>Turn the board around.</source>
        <translation>ボードの むきを はんたいに するよ。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>そのほか</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>はなす</translation>
    </message>
    <message>
        <source>Say something to your friend.</source>
        <translation>ともだちに ひとこと おくるよ。</translation>
    </message>
    <message>
        <source>Start again, end the game or change the look.</source>
        <translation>やりなおしたり、ゲームを おわりに したり、みためを かえたり できるよ。</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>The short word on the button that spends a token to turn the board.</extracomment>
        <translation>ぐるり</translation>
    </message>
    <message>
        <source>Spend a token, and swap teams.</source>
        <translation>コインを つかって、チームを いれかえるよ。</translation>
    </message>
</context>
<context>
    <name>rookling::PlayerCard</name>
    <message>
        <source>Your turn</source>
        <translation>きみの ばん</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>かんがえちゅう</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>かち</translation>
    </message>
    <message>
        <source>%1, playing White</source>
        <translation>%1、しろの こま</translation>
    </message>
    <message>
        <source>%1, playing Black</source>
        <translation>%1、くろの こま</translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s) won.</source>
        <translation>
            <numerusform>かんむりは %nこ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n done so far.</source>
        <translation>
            <numerusform>いま %nかい できたよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captured, for %n point(s): %1.</source>
        <translation>
            <numerusform>とった こまは %nてんぶん：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The clock shows %1.</source>
        <translation>のこり じかんは %1。</translation>
    </message>
    <message>
        <source>Press to choose who sits here.</source>
        <translation>おすと、ここに すわる ひとを えらべるよ。</translation>
    </message>
    <message>
        <source>Tap to change</source>
        <translation>タッチで こうたい</translation>
    </message>
</context>
<context>
    <name>rookling::PlaygroundPage</name>
    <message>
        <source>Your parcel</source>
        <translation>きみの こづつみ</translation>
    </message>
</context>
<context>
    <name>rookling::PostPlay</name>
    <message>
        <source>Answer</source>
        <translation>へんじ</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>おくる</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>もういちど おくる</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>ほかの ゲーム</translation>
    </message>
    <message>
        <source>Please fetch a grown-up.</source>
        <translation>おうちの ひとを よんできてね。</translation>
    </message>
    <message>
        <source>A grown-up sends each move by post.</source>
        <translation>うごかす たびに、おうちの ひとが おてがみで おくるよ。</translation>
    </message>
    <message>
        <source>A grown-up enters the answer.</source>
        <translation>へんじは おうちの ひとが いれるよ。</translation>
    </message>
    <message>
        <source>A grown-up undoes a wrong answer.</source>
        <translation>まちがえた へんじは、おうちの ひとが とりけすよ。</translation>
    </message>
    <message>
        <source>Undo the answer</source>
        <translation>へんじを とりけす</translation>
    </message>
    <message>
        <source>Undo this answer?</source>
        <translation>この返事を取り消しますか？</translation>
    </message>
    <message>
        <source>The move that was played after it comes back too.</source>
        <translation>そのあとに指した手も取り消されます。</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>今はしない</translation>
    </message>
    <message>
        <source>Yes, undo it</source>
        <translation>取り消す</translation>
    </message>
</context>
<context>
    <name>rookling::PostTiles</name>
    <message>
        <source>It is your turn in the game with %1. Tap the envelope.</source>
        <translation>%1との ゲームは、きみの ばんだよ。ふうとうを タッチしてね。</translation>
    </message>
</context>
<context>
    <name>rookling::PrintButtons</name>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>PDF で保存</translation>
    </message>
    <message>
        <source>No printer was found</source>
        <translation>プリンターが見つかりません</translation>
    </message>
    <message>
        <source>Add a printer in this computer&apos;s settings, or save a PDF and print it somewhere else.</source>
        <translation>このコンピューターの設定でプリンターを追加するか、PDF を保存して別の場所で印刷してください。</translation>
    </message>
    <message>
        <source>It has been sent to print.</source>
        <translation>プリンターに送信しました。</translation>
    </message>
    <message>
        <source>That could not be printed. Check the printer, or save a PDF instead.</source>
        <translation>印刷できませんでした。プリンターを確認するか、PDF で保存してください。</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF ファイル (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 として保存しました。</translation>
    </message>
    <message>
        <source>%1 could not be written, and nothing was changed. The disk may be full or the folder protected: try another place.</source>
        <translation>%1 を書き込めなかったため、何も変更されていません。ディスクがいっぱいか、フォルダーが保護されている可能性があります。別の場所をお試しください。</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSection</name>
    <message>
        <source>One-page crib</source>
        <translation>1枚の早見表</translation>
    </message>
    <message>
        <source>Every rule with its diagrams, two topics to a page.</source>
        <translation>すべてのルールを図つきで、1ページに2項目ずつ載せます。</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>Everything here is made to be read in black and white.</source>
        <translation>どれも白黒印刷で読めるように作られています。</translation>
    </message>
    <message>
        <source>Puzzle worksheet</source>
        <translation>パズルのプリント</translation>
    </message>
    <message>
        <source>Six puzzles, different each time, with the answers on a second page.</source>
        <translation>毎回違うパズルが6問。答えは2ページ目に載ります。</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>賞状</translation>
    </message>
    <message>
        <source>Knows the moves</source>
        <translation>駒の動きを覚えた</translation>
    </message>
    <message>
        <source>First whole game</source>
        <translation>はじめての対局</translation>
    </message>
    <message>
        <source>First checkmate</source>
        <translation>はじめてのチェックメイト</translation>
    </message>
    <message>
        <source>The moves and this player&apos;s rules, to keep beside a wooden board.</source>
        <translation>駒の動きとこのプレイヤーのルールです。実物のボードのそばに置いて使えます。</translation>
    </message>
    <message>
        <source>A blank page on which to write down a game at a wooden board.</source>
        <translation>本物のボードで指した対局を書き留めるための用紙です。</translation>
    </message>
    <message>
        <source>It shows the name given under Children, or else a line to write one on.</source>
        <translation>「お子さま」で入力した名前が入ります。未入力なら、名前を書く線が入ります。</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>あそびば</translation>
    </message>
</context>
<context>
    <name>rookling::PrintSheet</name>
    <message>
        <source>What would you like on paper?</source>
        <translation>何を印刷しますか？</translation>
    </message>
    <message>
        <source>The whole book</source>
        <translation>本の全ページ</translation>
    </message>
    <message>
        <source>One-page crib</source>
        <translation>1枚の早見表</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>このページ</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSection</name>
    <message>
        <source>Mastered</source>
        <translation>身についたこと</translation>
    </message>
    <message>
        <source>Nothing yet. A topic is mastered once most of it is solved without help.</source>
        <translation>まだありません。大半の問題を助けなしで解けると、身についた項目になります。</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>まだ難しいこと</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>今のところ、つまずいた項目はありません。</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 tried took help or extra moves. Mistakes: %L4. Hints: %L5.</source>
        <translation>%1：挑戦した%L3問中%L2問で、助けや余分な手数が必要でした。ミス：%L4回。ヒント：%L5回。</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>次のおすすめ</translation>
    </message>
    <message>
        <source>Games and time</source>
        <translation>対局と時間</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Journey stops</source>
        <translation>旅のステージ</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Stickers</source>
        <translation>シール</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>しゅくだい</translation>
    </message>
    <message>
        <source>%3: %L1 of %L2 solved.</source>
        <extracomment>The last is the title of a set of homework.</extracomment>
        <translation>%3：%L2問中%L1問正解。</translation>
    </message>
</context>
<context>
    <name>rookling::ProgressSheet</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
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
        <translation>ポーンは なにに へんしんする？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Tap the piece that you want. The queen is the strongest.</source>
        <translation>すきな こまを タッチしてね。いちばん つよいのは クイーンだよ。</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleMakerPage</name>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Title, if you like</source>
        <translation>タイトル（任意）</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>問題文</translation>
    </message>
    <message>
        <source>Task, to be read aloud</source>
        <translation>問題文（読み上げられます）</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>この手へのコメント</translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>パズルを作る</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>つくる</translation>
    </message>
    <message>
        <source>Oops</source>
        <translation>まった</translation>
    </message>
    <message>
        <source>Give it</source>
        <translation>渡す</translation>
    </message>
    <message>
        <source>Moves in the answer: %L1</source>
        <translation>答えの手数：%L1</translation>
    </message>
    <message>
        <source>Press Give it when the answer is complete.</source>
        <translation>答えを最後まで入れたら、「渡す」を押してください。</translation>
    </message>
    <message>
        <source>Play the answer on the board, for both sides. With none, Rookling finds the best move, or lets the child play it out.</source>
        <translation>ボードで白と黒の両方を動かして、答えを入れてください。答えがない場合は、Rookling が最善手を探すか、お子さまが最後まで対局する問題になります。</translation>
    </message>
    <message>
        <source>Play an answer on the board if you like. With none, the child takes all the pieces, or plays the little game.</source>
        <translation>必要なら、ボードで駒を動かして答えを入れてください。答えがない場合は、お子さまが駒をすべて取る問題か、ミニゲームになります。</translation>
    </message>
    <message>
        <source>Who gets this puzzle?</source>
        <translation>このパズルを誰に渡しますか？</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>It joins the set of this name, or begins a new one.</source>
        <translation>この名前のセットに追加されます。なければ新しいセットを作ります。</translation>
    </message>
    <message>
        <source>Name of the set</source>
        <translation>セットの名前</translation>
    </message>
    <message>
        <source>Our own puzzles</source>
        <translation>おうちの パズル</translation>
    </message>
    <message>
        <source>This set is full</source>
        <translation>このセットはいっぱいです</translation>
    </message>
    <message>
        <source>Give the puzzle again, to a set with another name.</source>
        <translation>別の名前のセットを指定して、もう一度パズルを渡してください。</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzleTableSheet</name>
    <message>
        <source>This table has many puzzles</source>
        <translation>この表にはパズルがたくさんあります</translation>
    </message>
    <message>
        <source>Tick the themes that you want, or none for a mix.</source>
        <translation>使いたいテーマを選んでください。選ばなければ、いろいろなテーマが混ざります。</translation>
    </message>
    <message>
        <source>Mate in one</source>
        <translation>1かいで メイト</translation>
    </message>
    <message>
        <source>Mate in two</source>
        <translation>2かいで メイト</translation>
    </message>
    <message>
        <source>Free piece</source>
        <translation>ただで とれる こま</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>フォーク</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>ピン</translation>
    </message>
    <message>
        <source>Skewer</source>
        <translation>スキュア</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>ディスカバード アタック</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>まもり</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>じょばん</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>しゅうばん</translation>
    </message>
    <message>
        <source>Then choose a rating. The set gets up to %L1 puzzles.</source>
        <translation>次にレーティングを選んでください。セットに入るパズルは最大%L1問です。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>Two ratings.</extracomment>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>Rated %1 to %2</source>
        <translation>レーティング %1〜%2</translation>
    </message>
</context>
<context>
    <name>rookling::PuzzlesPage</name>
    <message>
        <source>Solved: %L1 of %L2</source>
        <translation>とけた かず：%L1 / %L2</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Here are the puzzles. Tap a picture to try some.</source>
        <translation>パズルだよ。えを タッチして、やってみよう。</translation>
    </message>
    <message>
        <source>To solve: %L1</source>
        <translation>のこり：%L1もん</translation>
    </message>
    <message>
        <source>Picked just for you</source>
        <translation>きみに おすすめ</translation>
    </message>
    <message>
        <source>Trickier puzzles</source>
        <translation>むずかしい パズル</translation>
    </message>
    <message>
        <source>First puzzles</source>
        <translation>はじめての パズル</translation>
    </message>
</context>
<context>
    <name>rookling::RestPage</name>
    <message>
        <source>Time for a rest</source>
        <translation>ひとやすみの じかん</translation>
    </message>
    <message>
        <source>Shall we stop for now?</source>
        <translation>そろそろ おしまいに する？</translation>
    </message>
    <message>
        <source>Well done, %1!</source>
        <translation>%1、よく できました！</translation>
    </message>
    <message>
        <source>Stop for now</source>
        <translation>おしまい</translation>
    </message>
    <message>
        <source>Keep going</source>
        <translation>つづける</translation>
    </message>
    <message numerus="yes">
        <source>You won %n star(s).</source>
        <translation>
            <numerusform>ほしを %nこ もらったよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %n task(s).</source>
        <translation>
            <numerusform>もんだいを %nもん といたよ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n new sticker(s) for your castle.</source>
        <translation>
            <numerusform>おしろに はる あたらしい シールが %nまい あるよ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Next time, we go on to “%1”.</source>
        <translation>こんどは、「%1」へ いこうね。</translation>
    </message>
    <message>
        <source>See you next time!</source>
        <translation>また あそぼうね！</translation>
    </message>
    <message>
        <source>Everything will wait for you.</source>
        <translation>ぜんぶ このままで まっているからね。</translation>
    </message>
    <message>
        <source>Go home</source>
        <translation>ホームへ</translation>
    </message>
</context>
<context>
    <name>rookling::RuleBookPage</name>
    <message>
        <source>Previous</source>
        <translation>まえへ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>もどる</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>いんさつ</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>もくじ</translation>
    </message>
    <message>
        <source>Pick a picture to see its rule.</source>
        <translation>えを えらぶと、その ルールが みられるよ。</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreCard</name>
    <message>
        <source>Moves</source>
        <translation>うごかした かず</translation>
    </message>
    <message>
        <source>Moves: %L1. For three stars: %L2.</source>
        <translation>%L1かい うごかしたよ。%L2かいなら ほし 3つ。</translation>
    </message>
    <message>
        <source>Stars: %L1 of 3</source>
        <translation>ほし：3こちゅう %L1こ</translation>
    </message>
</context>
<context>
    <name>rookling::ScoreSheetPage</name>
    <message>
        <source>Score sheet</source>
        <translation>きろくようし</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>まえへ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>けす</translation>
    </message>
    <message>
        <source>Take the last move off the sheet.</source>
        <translation>さいごの てを きろくようしから けすよ。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>まわす</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>できた</translation>
    </message>
    <message>
        <source>Move %1 for White</source>
        <translation>%1てめ、しろの ばん</translation>
    </message>
    <message>
        <source>Move %1 for Black</source>
        <translation>%1てめ、くろの ばん</translation>
    </message>
    <message>
        <source>Play the moves from your score sheet, for both sides. Then tap Done.</source>
        <translation>きろくようしの とおりに、しろも くろも うごかしてね。おわったら 「できた」を タッチしよう。</translation>
    </message>
    <message>
        <source>If the next move is wrong, play the right one.</source>
        <translation>つぎの てが ちがっていたら、ただしく うごかしてね。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>ゲームは おしまい。</translation>
    </message>
    <message>
        <source>Tap Done, and we will look at it together.</source>
        <translation>「できた」を タッチして、いっしょに みてみよう。</translation>
    </message>
    <message>
        <source>Tell me about this game.</source>
        <translation>この ゲームの ことを おしえてね。</translation>
    </message>
    <message>
        <source>Who did you play?</source>
        <translation>だれと あそんだの？</translation>
    </message>
    <message>
        <source>I was White</source>
        <translation>しろだった</translation>
    </message>
    <message>
        <source>I was Black</source>
        <translation>くろだった</translation>
    </message>
    <message>
        <source>I won</source>
        <translation>かった</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>ひきわけ</translation>
    </message>
    <message>
        <source>I lost</source>
        <translation>まけた</translation>
    </message>
</context>
<context>
    <name>rookling::Screen</name>
    <message>
        <source>This is the next step.</source>
        <translation>つぎは これだよ。</translation>
    </message>
</context>
<context>
    <name>rookling::ScreenSection</name>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>座り方</translation>
    </message>
    <message>
        <source>Two players can sit side by side, have the board turn after each move, or face each other across a flat screen.</source>
        <translation>2人で遊ぶときは、横に並ぶ、1手ごとにボードを回す、平らに置いた画面をはさんで向かい合う、の中から選べます。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>横に並ぶ</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>向かい合う</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>座標</translation>
    </message>
    <message>
        <source>Letters and numbers stand around the board.</source>
        <translation>ボードの周りにアルファベットと数字を表示します。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Pieces glide, and stars fall after a win.</source>
        <translation>駒がなめらかに動き、勝つと星が降ります。</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>文字を大きく</translation>
    </message>
    <message>
        <source>Words and buttons are a fifth larger.</source>
        <translation>文字とボタンを20%大きくします。</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Rookling fills the whole screen.</source>
        <translation>Rookling を画面いっぱいに表示します。</translation>
    </message>
    <message>
        <source>Sound and voice</source>
        <translation>効果音と音声</translation>
    </message>
    <message>
        <source>Mute sounds</source>
        <translation>効果音を消す</translation>
    </message>
    <message>
        <source>Moves, captures and wins make no sound, but the coach can still read aloud.</source>
        <translation>駒を動かす、取る、勝つときの音を消します。コーチの読み上げは引き続き使えます。</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>This sets how loud the sounds and the voice are.</source>
        <translation>効果音と音声の大きさを設定します。</translation>
    </message>
    <message>
        <source>Try the voice</source>
        <translation>音声を試す</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Let&apos;s play chess.</source>
        <translation>こんにちは！ ちいさな ルークだよ。いっしょに チェスを しよう。</translation>
    </message>
    <message>
        <source>The sound system has not answered yet.</source>
        <translation>サウンドシステムからまだ応答がありません。</translation>
    </message>
    <message>
        <source>Sound is ready.</source>
        <translation>効果音を再生できます。</translation>
    </message>
    <message>
        <source>There are no sounds, because this copy of Rookling lacks Qt Multimedia.</source>
        <translation>この Rookling には Qt Multimedia が含まれていないため、効果音は鳴りません。</translation>
    </message>
    <message>
        <source>There are no sounds, because no audio device was found.</source>
        <translation>オーディオ機器が見つからないため、効果音は鳴りません。</translation>
    </message>
    <message>
        <source>The speech system has not answered yet.</source>
        <translation>読み上げシステムからまだ応答がありません。</translation>
    </message>
    <message>
        <source>A voice is ready.</source>
        <translation>音声を利用できます。</translation>
    </message>
    <message>
        <source>The coach cannot speak, because this copy of Rookling lacks Qt TextToSpeech.</source>
        <translation>この Rookling には Qt TextToSpeech が含まれていないため、コーチは話せません。</translation>
    </message>
    <message>
        <source>The coach cannot speak, because no voice for this language was found.</source>
        <translation>この言語の音声が見つからないため、コーチは話せません。</translation>
    </message>
    <message>
        <source>A voice is installed, but it needs an audio device too.</source>
        <translation>音声はインストールされていますが、オーディオ機器も必要です。</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>音声</translation>
    </message>
    <message>
        <source>These are the voices that this computer has for this language.</source>
        <translation>このコンピューターで使える、この言語の音声です。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>This sets how fast the coach talks.</source>
        <translation>コーチが話す速さを設定します。</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>ゆっくり</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速め</translation>
    </message>
    <message>
        <source>Screen reader</source>
        <translation>スクリーンリーダー</translation>
    </message>
    <message>
        <source>This computer says that a screen reader is running, so the coach leaves the speaking to it. Some other programs, such as graphics drivers, give the same sign.</source>
        <translation>このコンピューターがスクリーンリーダーの動作を知らせているため、コーチは読み上げをそちらに任せています。グラフィックスドライバーなど、ほかのプログラムが同じ信号を出すこともあります。</translation>
    </message>
    <message>
        <source>Speak anyway</source>
        <translation>それでも読み上げる</translation>
    </message>
    <message>
        <source>The coach reads aloud, as if there were no screen reader.</source>
        <translation>スクリーンリーダーがないときと同じように、コーチが読み上げます。</translation>
    </message>
    <message>
        <source>Flip each move</source>
        <translation>1手ごとに回す</translation>
    </message>
    <message>
        <source>Rookling&apos;s own voice</source>
        <translation>Rookling の内蔵音声</translation>
    </message>
</context>
<context>
    <name>rookling::ScrollingLabel</name>
    <message>
        <source>A long text. The arrow keys scroll it.</source>
        <translation>ながい ぶんしょうだよ。やじるしキーで スクロールできるよ。</translation>
    </message>
</context>
<context>
    <name>rookling::SecretSheet</name>
    <message>
        <source>Your three pictures</source>
        <translation>きみの 3つの え</translation>
    </message>
</context>
<context>
    <name>rookling::Sheet</name>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
</context>
<context>
    <name>rookling::StickerSheet</name>
    <message>
        <source>Wear the hat</source>
        <translation>ぼうしを かぶる</translation>
    </message>
    <message>
        <source>Use the board</source>
        <translation>ボードを つかう</translation>
    </message>
</context>
<context>
    <name>rookling::StopButton</name>
    <message>
        <source>%1, the next stop</source>
        <translation>%1、つぎの ステージ</translation>
    </message>
    <message>
        <source>Finished: %L1 of %L2</source>
        <translation>できた かず：%L2もんちゅう %L1もん</translation>
    </message>
</context>
<context>
    <name>rookling::StudyCoach</name>
    <message>
        <source>No move stood out.</source>
        <translation>とくに めだつ ては なかったよ。</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move.</source>
        <translation>あおい ボタンを タッチすると、ひとつずつ うごくよ。</translation>
    </message>
    <message>
        <source>Let me look at this game.</source>
        <translation>この ゲームを みてみるね。</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>ゲームに もどる</translation>
    </message>
    <message>
        <source>Next moment</source>
        <translation>つぎの みどころ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>おしまい</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Let me see.</source>
        <translation>どれどれ。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>やりなおす</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>The players of one game: White, then Black.</extracomment>
        <translation>%1 たい %2</translation>
    </message>
    <message>
        <source>Tap the blue button to see each move, or move a piece to try your own.</source>
        <translation>あおい ボタンを タッチすると、ひとつずつ うごくよ。じぶんで こまを うごかして ためしても いいよ。</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1てめ</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>いちばん いい て</translation>
    </message>
</context>
<context>
    <name>rookling::StudyPage</name>
    <message>
        <source>What would you like to do?</source>
        <translation>どう する？</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>さいしょ</translation>
    </message>
    <message>
        <source>End</source>
        <translation>さいご</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>まわす</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>シェア</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>メモを かく</translation>
    </message>
    <message>
        <source>Rub out this move</source>
        <translation>この てを けす</translation>
    </message>
    <message>
        <source>Your lines, notes and arrows are saved with the game.</source>
        <translation>ためした てや メモや やじるしは、ゲームと いっしょに のこるよ。</translation>
    </message>
    <message>
        <source>What you try here is not saved.</source>
        <translation>ここで ためした ことは のこらないよ。</translation>
    </message>
    <message>
        <source>Drag with the right mouse button to draw an arrow, or click for a circle.</source>
        <translation>マウスの みぎボタンで ドラッグすると やじるし、クリックすると まるが かけるよ。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>できた</translation>
    </message>
    <message>
        <source>Study board</source>
        <translation>けんきゅう ボード</translation>
    </message>
    <message>
        <source>The left and right arrow keys step through the game.</source>
        <translation>ひだりと みぎの やじるしキーで、ひとつずつ もどしたり すすめたり できるよ。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>とじる</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>まえへ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>みどころ</translation>
    </message>
    <message>
        <source>Go to the next move that is worth a look.</source>
        <translation>つぎの みどころまで すすむよ。</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>つづける</translation>
    </message>
    <message>
        <source>Start a new game from this position.</source>
        <translation>この ばめんから あたらしい ゲームを はじめるよ。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>そのほか</translation>
    </message>
</context>
<context>
    <name>rookling::TalePage</name>
    <message>
        <source>Back</source>
        <translation>まえへ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>つぎへ</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>ちず</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>%L1 / %L2 ページ</translation>
    </message>
</context>
<context>
    <name>rookling::TallySection</name>
    <message>
        <source>Games between two people</source>
        <translation>2人での対局</translation>
    </message>
    <message>
        <source>Keep a tally</source>
        <translation>対戦成績をつける</translation>
    </message>
    <message>
        <source>Two people see how often each has won, at the start and the end of their games.</source>
        <translation>2人で対局するとき、始めと終わりにそれぞれの勝ち数を表示します。</translation>
    </message>
    <message>
        <source>Let the coach propose fair games</source>
        <translation>コーチがハンデを提案する</translation>
    </message>
    <message>
        <source>From two players&apos; results, the coach proposes a step that gives both a chance to win.</source>
        <translation>2人の成績をもとに、どちらにも勝つチャンスがあるハンデをコーチが提案します。</translation>
    </message>
</context>
<context>
    <name>rookling::TermsPanel</name>
    <message>
        <source>Are you ready to play %1?</source>
        <translation>「%1」の じゅんびは いい？</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>いろを こうたい</translation>
    </message>
    <message>
        <source>Hidden pawn</source>
        <translation>どっちの て？</translation>
    </message>
    <message>
        <source>There is no en passant in this game, because it is off for %1.</source>
        <translation>%1の せっていに あわせて、この ゲームは アンパッサン なしだよ。</translation>
    </message>
    <message>
        <source>There is no castling in this game, because it is off for %1.</source>
        <translation>%1の せっていに あわせて、この ゲームは キャスリング なしだよ。</translation>
    </message>
    <message>
        <source>This game has storybook castling, because it is on for %1.</source>
        <translation>%1の せっていに あわせて、この ゲームは えほんの キャスリングだよ。</translation>
    </message>
    <message>
        <source>Nobody gets extra help.</source>
        <translation>ふたりとも、とくべつな おたすけは なしだよ。</translation>
    </message>
    <message>
        <source>Tap a face to choose who gets the help.</source>
        <translation>かおを タッチして、おたすけを もらう ひとを えらんでね。</translation>
    </message>
    <message>
        <source>Choose the clock.</source>
        <translation>とけいを えらぶよ。</translation>
    </message>
    <message>
        <source>%1 begins.</source>
        <translation>%1から はじめるよ。</translation>
    </message>
    <message>
        <source>Each their own</source>
        <translation>べつべつ</translation>
    </message>
    <message>
        <source>All the pieces</source>
        <translation>こまは ぜんぶ</translation>
    </message>
</context>
<context>
    <name>rookling::TimeLeftButton</name>
    <message>
        <source>Minutes left today: %L1</source>
        <translation>きょうの のこり（ふん）：%L1</translation>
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
        <translation>よみあげ</translation>
    </message>
    <message>
        <source>Turn the voice on</source>
        <translation>こえを だす</translation>
    </message>
    <message>
        <source>Voice off</source>
        <translation>こえ なし</translation>
    </message>
    <message>
        <source>Voice on</source>
        <translation>こえ あり</translation>
    </message>
</context>
<context>
    <name>rookling::WeekSection</name>
    <message>
        <source>Add a player</source>
        <translation>プレイヤーを追加</translation>
    </message>
    <message>
        <source>Minutes played: %L1.</source>
        <translation>プレイ時間：%L1分。</translation>
    </message>
    <message>
        <source>Last seven days</source>
        <translation>この7日間</translation>
    </message>
    <message>
        <source>It was a week off.</source>
        <translation>お休みの1週間でした。</translation>
    </message>
    <message>
        <source>%1 is ready to begin, and this card will tell you how it goes.</source>
        <translation>%1の準備ができました。始めると、このカードで様子をお知らせします。</translation>
    </message>
    <message>
        <source>Help and progress</source>
        <translation>サポートと進み具合</translation>
    </message>
    <message>
        <source>%1, help and progress</source>
        <extracomment>The name of the button that opens a child&apos;s own page. It begins with her name and a comma.</extracomment>
        <translation>%1, サポートと進み具合</translation>
    </message>
    <message>
        <source>Can now do</source>
        <extracomment>Before a list of what a child has learnt lately.</extracomment>
        <translation>できるようになったこと</translation>
    </message>
    <message>
        <source>The first topic is under way.</source>
        <translation>最初の項目に取り組んでいます。</translation>
    </message>
    <message>
        <source>Still hard</source>
        <translation>まだ難しいこと</translation>
    </message>
    <message>
        <source>Nothing has been hard so far.</source>
        <translation>今のところ、つまずいた項目はありません。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open it for %1</source>
        <translation>%1用に開く</translation>
    </message>
    <message>
        <source>Try next</source>
        <translation>次のおすすめ</translation>
    </message>
    <message>
        <source>“%1” was no longer needed, and your child chose to switch it off.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>「%1」は不要になり、お子さまが自分でオフにしました。</translation>
    </message>
    <message>
        <source>“%1” has not been needed for five games.</source>
        <extracomment>%1 is the title of a switch.</extracomment>
        <translation>「%1」は5局続けて必要ありませんでした。</translation>
    </message>
    <message>
        <source>Less help</source>
        <translation>サポートを減らす</translation>
    </message>
    <message>
        <source>Exercises and puzzles solved: %L1.</source>
        <translation>解いた練習問題とパズル：%L1問。</translation>
    </message>
</context>
<context>
    <name>rookling::WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>ようこそ</translation>
    </message>
    <message>
        <source>Hello! Which picture is yours?</source>
        <translation>こんにちは！ きみの えは どれ？</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>とばす</translation>
    </message>
    <message>
        <source>Hello! I am the little rook. Tap the picture that you like best.</source>
        <translation>こんにちは！ ちいさな ルークだよ。いちばん すきな えを タッチしてね。</translation>
    </message>
    <message>
        <source>Tap the picture that you like best.</source>
        <translation>いちばん すきな えを タッチしてね。</translation>
    </message>
</context>
<context>
    <name>rookling::WhoPage</name>
    <message>
        <source>Who is here?</source>
        <translation>そこに いるのは だれ？</translation>
    </message>
    <message>
        <source>Someone new</source>
        <translation>あたらしい ひと</translation>
    </message>
    <message>
        <source>Grown-ups</source>
        <translation>保護者向け</translation>
    </message>
    <message>
        <source>Tap your own picture.</source>
        <translation>じぶんの えを タッチしてね。</translation>
    </message>
</context>
</TS>
