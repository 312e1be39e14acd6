#include "games/game_formats.h"
#include "storage/disk.h"

namespace rookling::test {

class GameJsonTest : public QObject {
    Q_OBJECT

private slots:
    void everyRuleSetComesBackWhole()
    {
        Random random(6);
        for (Variant variant : variantsWithSwitches()) {
            if (variant.rules.questSeed) {
                variant.rules.questSeed = 0xfedcba98U;
            }
            GameRecord record;
            record.variantId = toQString(variant.id);
            record.game = randomGame(variant, random, 40);
            const QJsonObject json = gameToJson(record);
            QCOMPARE(json.contains("questSeed"), variant.rules.questSeed.has_value());
            const std::optional<GameRecord> again = gameFromJson(json);
            QVERIFY2(again, variant.id.c_str());
            QVERIFY2(again->game.rules() == variant.rules, variant.id.c_str());
            QVERIFY2(again->game.moves() == record.game.moves(), variant.id.c_str());
        }
    }

    void aSeedAloneDealsNoCards()
    {
        const std::optional<GameRecord> record =
            gameFromJson({{"rules", "standard"}, {"start", startFen}, {"moves", ""}, {"questSeed", 7}});
        QVERIFY(record);
        QVERIFY(!record->game.quests());
    }
};

ROOKLING_TEST(GameJsonTest)

} // namespace rookling::test

#include "game_json_test.moc"
