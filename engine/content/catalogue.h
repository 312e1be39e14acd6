#pragma once

#include "content/chapter.h"

#include <QJsonObject>

namespace rookling {

// The chapters that come with the app, from resources/activities. Each is read on first use.

const std::vector<Chapter>& lessonStops();
const std::vector<Chapter>& puzzleSets();
/// The stops, then the sets.
std::vector<Chapter> allChapters();
/// Null if there is no such stop or set. No other chapter is read.
const Chapter* findChapter(const QString& id);

/// What a new child tries, the easiest first. There is one fewer than the journey has starting places.
const Chapter& welcomeTasks();

/// The error names the file, and the place where it stops being a JSON object.
Result<QJsonObject, QString> readJsonObject(const QString& path);

} // namespace rookling
