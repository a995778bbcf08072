"""Converts between angles, rotation matrices and quaternions."""

import numpy as np


def unit(vector):
    vector = np.asarray(vector, float)
    return vector / np.linalg.norm(vector, axis=-1, keepdims=True)


def euler(pitch=0, yaw=0, roll=0):
    """Degrees, applied as roll (top to -X), pitch (top to +Z), then yaw (front to +X)."""
    angles = np.radians([pitch, yaw, roll])
    (cx, cy, cz), (sx, sy, sz) = np.cos(angles), np.sin(angles)
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_z = np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    return about_y @ about_x @ about_z


def between(start, end):
    """The shortest turn from one direction to another, which must not be its opposite."""
    start, end = unit(start), unit(end)
    x, y, z = np.cross(start, end)
    skew = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.eye(3) + skew + skew @ skew / (1 + start @ end)


def quaternion(matrix):
    """The matrix as x, y, z, w."""
    (a, b, c), (d, e, f), (g, h, i) = matrix
    multiples = np.array([
        [1 + a - e - i, b + d, c + g, h - f],
        [b + d, 1 - a + e - i, f + h, c - g],
        [c + g, f + h, 1 - a - e + i, d - b],
        [h - f, c - g, d - b, 1 + a + e + i],
    ])
    # Every row is a multiple of the answer; the longest loses the least precision.
    return unit(multiples[np.argmax(multiples.diagonal())])


def transform(translation, rotation, scale=1.0):
    matrix = np.eye(4)
    matrix[:3, :3] = rotation * scale
    matrix[:3, 3] = translation
    return matrix
