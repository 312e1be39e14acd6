<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>EveningRemarks</name>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n second(s) a move</source>
        <extracomment>%1 is a time such as &quot;10 minutes&quot;.</extracomment>
        <translation>
            <numerusform>%1, and %n second a move</numerusform>
            <numerusform>%1, and %n seconds a move</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may turn the board %n time(s), and take the other team.</source>
        <translation>
            <numerusform>%1 may turn the board once, and take the other team.</numerusform>
            <numerusform>%1 may turn the board %n times, and take the other team.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n card(s), and moves only a piece that a card shows.</source>
        <translation>
            <numerusform>%1 holds %n card, and moves only the piece that it shows.</numerusform>
            <numerusform>%1 holds %n cards, and moves only a piece that a card shows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) to turn the board</source>
        <translation>
            <numerusform>%n token to turn the board</numerusform>
            <numerusform>%n tokens to turn the board</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayRemarks</name>
    <message numerus="yes">
        <source>Do not get caught! Stay safe for %n more move(s).</source>
        <translation>
            <numerusform>Do not get caught! Stay safe for %n more move.</numerusform>
            <numerusform>Do not get caught! Stay safe for %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Capture %n more piece(s) to win!</source>
        <translation>
            <numerusform>Capture %n more piece to win!</numerusform>
            <numerusform>Capture %n more pieces to win!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QuestRemarks</name>
    <message numerus="yes">
        <source>Move a pawn %n time(s).</source>
        <translation>
            <numerusform>Move a pawn once.</numerusform>
            <numerusform>Move a pawn %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a knight %n time(s).</source>
        <translation>
            <numerusform>Move a knight once.</numerusform>
            <numerusform>Move a knight %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a bishop %n time(s).</source>
        <translation>
            <numerusform>Move a bishop once.</numerusform>
            <numerusform>Move a bishop %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move a rook %n time(s).</source>
        <translation>
            <numerusform>Move a rook once.</numerusform>
            <numerusform>Move a rook %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your queen %n time(s).</source>
        <translation>
            <numerusform>Move your queen once.</numerusform>
            <numerusform>Move your queen %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move your king %n time(s).</source>
        <translation>
            <numerusform>Move your king once.</numerusform>
            <numerusform>Move your king %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Capture %n pawn(s).</source>
        <translation>
            <numerusform>Capture a pawn.</numerusform>
            <numerusform>Capture %n pawns.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>Start with this move, and you give checkmate in %n move(s).</source>
        <translation>
            <numerusform>Start with this move, and you give checkmate in %n move.</numerusform>
            <numerusform>Start with this move, and you give checkmate in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message numerus="yes">
        <source>Worth %n point(s)</source>
        <translation>
            <numerusform>Worth %n point</numerusform>
            <numerusform>Worth %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rookling::Coach</name>
    <message numerus="yes">
        <source>A king could have been captured %n time(s) before.</source>
        <translation>
            <numerusform>A king could have been captured once before.</numerusform>
            <numerusform>A king could have been captured %n times before.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rookling::PlayerCard</name>
    <message numerus="yes">
        <source>Captured, for %n point(s): %1.</source>
        <translation>
            <numerusform>Captured, for %n point: %1.</numerusform>
            <numerusform>Captured, for %n points: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n crown(s) won.</source>
        <translation>
            <numerusform>%n crown won.</numerusform>
            <numerusform>%n crowns won.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n done so far.</source>
        <translation>
            <numerusform>%n done so far.</numerusform>
            <numerusform>%n done so far.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rookling::RestPage</name>
    <message numerus="yes">
        <source>You won %n star(s).</source>
        <translation>
            <numerusform>You won %n star.</numerusform>
            <numerusform>You won %n stars.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You solved %n task(s).</source>
        <translation>
            <numerusform>You solved %n task.</numerusform>
            <numerusform>You solved %n tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n new sticker(s) for your castle.</source>
        <translation>
            <numerusform>You have %n new sticker for your castle.</numerusform>
            <numerusform>You have %n new stickers for your castle.</numerusform>
        </translation>
    </message>
</context>
</TS>
