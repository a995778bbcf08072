"""Writes Ogg Vorbis files whose bytes are the same on every run."""

import io

import soundfile

from synth import RATE

SERIAL, CHECKSUM, SEGMENT_COUNT = slice(14, 18), slice(22, 26), 26
BLOCK = 8192


def _crc_of_byte(byte):
    crc = byte << 24
    for _ in range(8):
        crc = (crc << 1) ^ (0x104C11DB7 if crc >> 31 else 0)
    return crc


CRC_TABLE = [_crc_of_byte(byte) for byte in range(256)]


def _pages(data):
    while data:
        body = SEGMENT_COUNT + 1 + data[SEGMENT_COUNT]
        end = body + sum(data[SEGMENT_COUNT + 1:body])
        yield bytearray(data[:end])
        data = data[end:]


def _with_fixed_serial(page):
    # libsndfile picks the stream's serial number at random.
    page[SERIAL] = (1).to_bytes(4, "little")
    page[CHECKSUM] = bytes(4)
    crc = 0
    for byte in page:
        crc = ((crc << 8) & 0xFFFFFFFF) ^ CRC_TABLE[(crc >> 24) ^ byte]
    page[CHECKSUM] = crc.to_bytes(4, "little")
    return page


def write(path, signal, compression):
    buffer = io.BytesIO()
    with soundfile.SoundFile(buffer, "w", RATE, 1, "VORBIS", format="OGG", compression_level=compression) as file:
        # One long write can overflow the encoder's stack.
        for start in range(0, len(signal), BLOCK):
            file.write(signal[start:start + BLOCK])
    path.write_bytes(b"".join(map(_with_fixed_serial, _pages(buffer.getvalue()))))
