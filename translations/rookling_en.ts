<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
</context>
</TS>
