"""Draws posed faces in warm light with a small z-buffer rasteriser."""

import numpy as np
from PIL import Image

from .rotations import euler, unit
from .shapes import normals

SUN, SKY = np.array([0.78, 0.68, 0.53]), np.array([0.4, 0.43, 0.5])
TO_SUN = unit((-0.5, 0.6, 0.75))


def _visible(triangles, size):
    """The index of the nearest front face at each pixel, or -1."""
    nearest, depth = np.full((size, size), -1), np.full((size, size), -np.inf)
    for index in np.flatnonzero(normals(triangles)[:, 2] > 1e-6):
        triangle = triangles[index]
        x0, y0 = np.clip(np.floor(triangle[:, :2].min(0)), 0, size).astype(int)
        x1, y1 = np.clip(np.ceil(triangle[:, :2].max(0)), 0, size).astype(int)
        x, y = np.arange(x0, x1) + 0.5, np.arange(y0, y1)[:, None] + 0.5
        inverse = np.linalg.inv([triangle[:, 0], triangle[:, 1], np.ones(3)])
        weights = np.array([a * x + b * y + c for a, b, c in inverse])
        z = (weights * triangle[:, 2, None, None]).sum(axis=0)
        closer = (weights >= -1e-9).all(axis=0) & (z > depth[y0:y1, x0:x1])
        depth[y0:y1, x0:x1][closer] = z[closer]
        nearest[y0:y1, x0:x1][closer] = index
    return nearest[::-1]


def _layer(colours, shown, nearest, samples):
    """Premultiplied linear RGBA of the shown faces."""
    size = len(nearest) // samples
    # The added last row is the empty background, which index -1 selects.
    rgba = np.vstack([np.column_stack([colours, np.ones(len(colours))]) * shown[:, None], [0] * 4])
    return rgba[nearest].reshape(size, samples, size, samples, 4).mean(axis=(1, 3))


def _image(rgba):
    linear = np.clip(rgba[..., :3] / np.maximum(rgba[..., 3:], 1e-9), 0, 1)
    srgb = np.where(linear < 0.0031308, linear * 12.92, 1.055 * linear ** (1 / 2.4) - 0.055)
    return Image.fromarray(np.round(np.dstack([srgb, rgba[..., 3]]) * 255).astype(np.uint8))


def render(faces, centre, span, yaw, pitch, size, tint=None, samples=4):
    """An orthographic picture `span` wide, and the same with only the cloth, in grey."""
    view = (faces.triangles - centre) @ euler(-pitch, yaw)
    facing = normals(view)
    facing /= np.maximum(np.linalg.norm(facing, axis=1, keepdims=True), 1e-20)
    light = SUN * np.maximum(facing @ TO_SUN, 0)[:, None] + SKY * (0.9 + 0.2 * facing[:, 1:2])
    lit = faces.colours * light
    grey = np.repeat(lit.mean(axis=1, keepdims=True), 3, axis=1)
    nearest = _visible((view / span + 0.5) * size * samples, size * samples)
    cloth = _layer(grey, faces.cloth, nearest, samples)
    under = cloth.copy()
    if tint is None:
        # Pale cloth would show as a fringe where the tinted overlay is partly transparent.
        under[cloth[..., 3] < 1, :3] *= 0.15
    else:
        under[..., :3] *= tint
    return _image(_layer(lit, ~faces.cloth, nearest, samples) + under), _image(cloth)
