"""Turns a line into an Ogg Opus file, with Kokoro."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any

import av
import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from kokoro_onnx.tokenizer import Tokenizer

from lines import COACH, Line, Passage

RATE = 24000
BITS_A_SECOND = 14500
# Of the speech, pauses aside, as a share of full scale.
LOUDNESS = 0.1
FRAME = RATE // 100


def script_of(line: Line, settings: dict[str, Any]) -> list[Passage]:
    """The words as they go to the voice. Phonemes stand in square brackets."""
    script = []
    for speaker, words in line.passages:
        words = re.sub("[“”„«»「」]", "", words).replace("’", "'")
        for pattern, spelling in settings["respellings"].items():
            words = re.sub(pattern, spelling, words)
        script.append(Passage(speaker, words if re.search("[.,!?:…]$", words) else words + "."))
    return script


def manner_of(passage: Passage, settings: dict[str, Any]) -> Any:
    """A friend's word or two is not slowed down, which would turn "Oops" into "Oops-a"."""
    speaker = settings["speakers"][passage.speaker]
    is_cry = passage.speaker != COACH and len(passage.words.split()) <= 2
    return speaker | {"pace": speaker.get("pitch", 1)} if is_cry else speaker


def recipe_of(line: Line, settings: dict[str, Any]) -> str:
    """It changes whenever the line would sound different."""
    script = [(manner_of(passage, settings), passage.words) for passage in script_of(line, settings)]
    return hashlib.sha1(json.dumps([script, BITS_A_SECOND, LOUDNESS], sort_keys=True).encode()).hexdigest()[:8]


def is_recorded(path: Path, recipe: str) -> bool:
    return path.exists() and f"recipe={recipe}".encode() in path.read_bytes()


def evened(samples: Any) -> Any:
    """Without the silence around it, and as loud as every other."""
    levels = np.sqrt(np.square(samples[:len(samples) // FRAME * FRAME].reshape(-1, FRAME)).mean(axis=1))
    heard = np.flatnonzero(levels > levels.max() / 100)
    loudness = np.sqrt(np.square(levels[levels > levels.max() / 10]).mean())
    trimmed = samples[max(heard[0] - 1, 0) * FRAME:(heard[-1] + 4) * FRAME]
    return trimmed * min(LOUDNESS / loudness, 0.9 / np.abs(trimmed).max())


def frame_of(samples: Any, rate: int) -> Any:
    frame = av.AudioFrame.from_ndarray(samples.astype(np.float32).reshape(1, -1), format="flt", layout="mono")
    frame.sample_rate = rate
    return frame


def pitched(samples: Any, pitch: float) -> Any:
    """Higher, and faster by as much."""
    resampler = av.AudioResampler(format="flt", layout="mono", rate=RATE)
    frames = resampler.resample(frame_of(samples, round(RATE * pitch))) + resampler.resample(None)
    return np.concatenate([frame.to_ndarray()[0] for frame in frames])


def save(samples: Any, path: Path, recipe: str) -> None:
    """The file appears only when it is whole."""
    # FFmpeg adds 13 ms to the length. If that is more than the last packet holds, libsndfile refuses the file.
    packet, delay = 6 * FRAME, RATE * 13 // 1000
    samples = samples[:-(-len(samples) // packet) * packet - delay]
    partial = path.with_suffix(".part")
    with av.open(str(partial), "w", format="ogg", options={"fflags": "+bitexact", "page_duration": "60000000"}) as file:
        stream = file.add_stream("libopus", RATE, layout="mono", options={"frame_duration": "60"})
        stream.bit_rate = BITS_A_SECOND
        stream.metadata["recipe"] = recipe
        file.mux(stream.encode(frame_of(samples, RATE)) + stream.encode(None))
    partial.replace(path)


class Recorder:
    def __init__(self, model: str, voices: Path | None, settings: dict[str, Any]) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # The graph can take a speed for each sound, but declares only one for all.
        network = onnx.load(hf_hub_download(model, "onnx/model.onnx"))
        speed = next(each for each in network.graph.input if each.name == "speed")
        speed.type.tensor_type.shape.dim[0].dim_param = "sequence_length"
        self._session = onnxruntime.InferenceSession(network.SerializeToString(), options)
        self._tokenizer = Tokenizer()
        self._settings = settings
        names = {name for speaker in settings["speakers"].values() for name in speaker["blend"]}
        self._styles = {
            name: np.fromfile(voices / f"{name}.bin" if voices else hf_hub_download(model, f"voices/{name}.bin"),
                              np.float32).reshape(-1, 1, 256) for name in names}

    def phonemes(self, words: str, accent: str) -> str:
        parts = re.split(r"\[(.*?)\]", words)
        said = (part if index % 2 or not re.search(r"\w", part) else self._tokenizer.phonemize(part, accent)
                for index, part in enumerate(parts))
        return re.sub(r" +(?=[ .,!?:])", "", " ".join(said)).strip()

    def speak(self, passage: Passage) -> Any:
        speaker = manner_of(passage, self._settings)
        tokens = self._tokenizer.tokenize(self.phonemes(passage.words, speaker.get("accent", self._settings["accent"])))
        # A voice file has a style for each length of line.
        style = sum(self._styles[name][len(tokens) - 1] * share for name, share in speaker["blend"].items())
        pitch = speaker.get("pitch", 1)
        speeds = np.full(len(tokens) + 2, speaker["pace"] / pitch, np.float32)
        # Slowed down, the silence before a line turns into an "uh".
        speeds[[0, 1, -2, -1]] = 1
        inputs = {"input_ids": [[0, *tokens, 0]], "style": style, "speed": speeds}
        return evened(pitched(self._session.run(None, inputs)[0].ravel(), pitch))

    def record(self, line: Line, path: Path) -> None:
        breath = np.zeros(RATE // 6)
        parts = [part for passage in script_of(line, self._settings) for part in (breath, self.speak(passage))]
        save(np.concatenate(parts[1:]), path, recipe_of(line, self._settings))
