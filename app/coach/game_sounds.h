#pragma once

class QObject;

namespace rookling {

class Audio;
class GameSession;

/// Plays one sound for each move, refusal and ending of `session`, for as long as `context` lives.
void connectSounds(const GameSession& session, Audio& audio, QObject* context);

} // namespace rookling
