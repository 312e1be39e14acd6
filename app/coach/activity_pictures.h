#pragma once

#include "rules/rule_set.h"
#include "tasks/task.h"
#include "widgets/art.h"

namespace rookling {

/// The name for art::draw() of a picture in an activity file, where pieces are named without their set.
QString activityPicture(const QString& name, PieceStyle style);
/// Made from the game's own data, but for the two big games, which have scenes of their own.
art::Picture pictureOfGame(const Variant& variant);
art::Picture answerPicture(Answer answer, Color child, PieceStyle style);
/// A move in large letters, on a slip of paper.
art::Picture writtenPicture(const QString& move);
/// Three stars in an arch, of which `earned` are filled.
art::Picture starsPicture(int earned);

} // namespace rookling
