#include "fit.h"

#include "difficulty.h"
#include "notation/coordinates.h"
#include "notation/fen.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>

#include <cmath>
#include <numeric>

namespace rookling::miner {
namespace {

struct Rated {
    Features features;
    double rating = 0;
};

/// Least squares, one weight at a time. A light pull towards zero keeps rare features from being overrated.
Features weightsFor(const std::vector<Rated>& puzzles)
{
    constexpr double pull = 3;
    Features weights{};
    for (std::size_t step = 0; step < 2000 * weights.size(); ++step) {
        const std::size_t index = step % weights.size();
        weights[index] = 0;
        double along = 0;
        double length = index == 0 ? 0 : pull;
        for (const auto& [features, rating] : puzzles) {
            along += features[index] * (rating - ratingOf(features, weights));
            length += features[index] * features[index];
        }
        weights[index] = along / length;
    }
    return weights;
}

/// Equal values share a rank, and the middle is zero.
std::vector<double> ranksOf(const std::vector<double>& values)
{
    std::vector<double> ranks;
    ranks.reserve(values.size());
    for (const double value : values) {
        ranks.push_back(static_cast<double>(std::ranges::count_if(values, [=](double each) { return each < value; }) -
                                            std::ranges::count_if(values, [=](double each) { return each > value; })));
    }
    return ranks;
}

double rankCorrelation(const std::vector<Rated>& puzzles, const Features& weights)
{
    std::vector<double> guessed;
    std::vector<double> rated;
    for (const auto& [features, rating] : puzzles) {
        guessed.push_back(ratingOf(features, weights));
        rated.push_back(rating);
    }
    const auto product = [](const std::vector<double>& a, const std::vector<double>& b) {
        const std::vector<double> ranks = ranksOf(a);
        return std::inner_product(ranks.begin(), ranks.end(), ranksOf(b).begin(), 0.0);
    };
    return product(guessed, rated) / std::sqrt(product(guessed, guessed) * product(rated, rated));
}

} // namespace

bool fitDifficulty(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qCritical("%s cannot be read: %s", qUtf8Printable(path), qUtf8Printable(file.errorString()));
        return false;
    }
    std::array<std::vector<Rated>, 2> halves;
    for (std::size_t number = 0; !file.atEnd(); ++number) {
        const QJsonObject row = QJsonDocument::fromJson(file.readLine()).object();
        const auto start = readFen(row["fen"].toString().toStdString());
        Game game = start ? Game(*start, {}) : Game();
        if (!start || !playUci(game, row["moves"].toString().toStdString()) || game.plyCount() < 2 ||
            !row["rating"].isDouble()) {
            qCritical("Line %zu needs a fen, two or more legal moves and a rating.", number + 1);
            return false;
        }
        halves.at(number % 2)
            .push_back({featuresOf(game.positionAt(1), {game.moves().begin() + 1, game.moves().end()}),
                        row["rating"].toDouble()});
    }
    const Features weights = weightsFor(halves[0]);
    QStringList words;
    for (const double weight : weights) {
        words << QString::number(weight, 'f', 0);
    }
    qInfo("Weights from %zu puzzles: %s", halves[0].size(), qUtf8Printable(words.join(u' ')));
    qInfo("Rank correlation on the other %zu: %.2f, and %.2f with the weights in use", halves[1].size(),
          rankCorrelation(halves[1], weights), rankCorrelation(halves[1], fittedWeights()));
    return true;
}

} // namespace rookling::miner
