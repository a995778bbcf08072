"""Builds the low-poly solids that figures are assembled from."""

from dataclasses import dataclass

import numpy as np

from .rotations import between, euler, unit

# A square with cut corners leaves a flat front wide enough for a face.
BLOCK = np.array([(0.62, 1), (1, 0.5), (1, -0.5), (0.55, -1),
                  (-0.55, -1), (-1, -0.5), (-1, 0.5), (-0.62, 1)])


@dataclass(frozen=True)
class Shape:
    """Outward-wound triangles, each in a numbered band that can take its own paint."""

    triangles: np.ndarray
    bands: np.ndarray

    def __add__(self, other):
        return Shape(np.concatenate([self.triangles, other.triangles]),
                     np.concatenate([self.bands, other.bands]))

    def at(self, x=0, y=0, z=0):
        return Shape(self.triangles + (x, y, z), self.bands)

    def turned(self, pitch=0, yaw=0, roll=0):
        return Shape(self.triangles @ euler(pitch, yaw, roll).T, self.bands)

    def scaled(self, factor):
        return Shape(self.triangles * factor, self.bands)

    def mirrored(self):
        return Shape(self.triangles[:, ::-1] * (-1, 1, 1), self.bands)

    def paired(self):
        return self + self.mirrored()


def normals(triangles):
    """Face normals, as long as twice the area."""
    return np.cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0])


def loft(rings, caps=(True, True)):
    """Skins rings of equal length; each gap is a band. Hidden ends can go without a cap."""
    rings = np.array(rings, float)
    count = rings.shape[1]
    faces = []
    for band, (low, high) in enumerate(zip(rings, rings[1:])):
        for i in range(count):
            j = (i + 1) % count
            faces += [((low[i], low[j], high[j]), band, True),
                      ((low[i], high[j], high[i]), band, True)]
    for ring, band, keep in (rings[0][::-1], 0, caps[0]), (rings[-1], len(rings) - 2, caps[1]):
        faces += [((ring[0], ring[i], ring[i + 1]), band, keep) for i in range(1, count - 1)]
    triangles, bands, keep = map(np.array, zip(*faces))
    if np.linalg.det(triangles).sum() < 0:
        triangles = triangles[:, ::-1]
    keep &= np.linalg.norm(normals(triangles), axis=1) > 1e-8
    return Shape(triangles[keep], bands[keep])


def polygon(sides, width=1.0, height=None):
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    return np.column_stack([np.sin(angles) * width, np.cos(angles) * (height or width)])


def star(points, outer, inner):
    angles = np.arange(2 * points) * np.pi / points
    radii = np.tile([outer, inner], points)
    return np.column_stack([np.sin(angles) * radii, np.cos(angles) * radii])


def lathe(profile, section=8, caps=(True, True)):
    """Stacks a section (or a number of sides) at each (y, half width[, half depth[, z]])."""
    section = polygon(section) if isinstance(section, int) else section

    def ring(y, width, depth=None, z=0):
        return [(u * width, y, z + v * (width if depth is None else depth)) for u, v in section]

    return loft([ring(*level) for level in profile], caps)


def tube(path, radii, sides=5, caps=(True, True), width=1.0):
    """Follows a path; width stretches the section along X, or what X is bent into."""
    path = np.array(path, float)
    steps = unit(np.diff(path, axis=0))
    tangents = unit(np.vstack([steps[:1], steps[:-1] + steps[1:], steps[-1:]]))
    previous = np.array([0, 1 if tangents[0, 1] >= 0 else -1, 0])
    section = np.array([(u * width, 0, v) for u, v in polygon(sides)])
    rings = []
    for point, tangent, radius in zip(path, tangents, np.broadcast_to(radii, len(path))):
        section = section @ between(previous, tangent).T
        previous = tangent
        rings.append(point + section * radius)
    return loft(rings, caps)


def spike(base, tip, radius, sides=4):
    return tube([base, tip], [radius, 0], sides, caps=(False, False))


def box(width, height, depth):
    return lathe([(-height / 2, width / 2, depth / 2), (height / 2, width / 2, depth / 2)],
                 np.array([(1, 1), (1, -1), (-1, -1), (-1, 1)]))


def ball(radius, sides=5):
    return lathe([(-radius, 0), (-0.48 * radius, radius), (0.48 * radius, radius), (radius, 0)],
                 sides)


def crystal(radius, height, sides=4):
    return lathe([(-height * 0.4, 0), (0, radius), (height * 0.6, 0)], sides)


def leaf(outline, thickness=0.03):
    """A lens with a sharp rim, for blades, ears and feathers. A 2D outline lies in XY."""
    outline = np.array([(*point, 0)[:3] for point in outline], float)
    centre = outline.mean(axis=0)
    bulge = unit(np.cross(outline, np.roll(outline, -1, axis=0)).sum(axis=0)) * thickness
    return loft([[centre - bulge] * len(outline), outline, [centre + bulge] * len(outline)])


def drape(levels):
    """A pleated cape behind the Y axis, through each (y, half width, z of edges, z of back)."""
    pleats = [(1, 0), (0.8, 0.85), (0.4, 0.78), (0, 1.08), (-0.4, 0.78), (-0.8, 0.85), (-1, 0)]
    return loft([[(0, y, edge + (back - edge) * 0.4)]
                 + [(u * width, y, edge + (back - edge) * v) for u, v in pleats]
                 for y, width, edge, back in levels])


def _front(shape, x, y):
    triangles = shape.triangles[normals(shape.triangles)[:, 2] > 1e-8]
    corners = triangles.transpose(0, 2, 1).copy()
    corners[:, 2] = 1
    weights = np.linalg.inv(corners) @ (x, y, 1)
    depths = (weights * triangles[:, :, 2]).sum(axis=1)[(weights > -1e-6).all(axis=1)]
    if not len(depths):
        raise ValueError(f"the decal misses its shape at {x:.2f}, {y:.2f}")
    return depths.max()


def decal(shape, outline, lift=0.008):
    """Lays an outline on the front of a shape, as a fan about its centre."""
    outline = np.array(outline, float)
    centre, *rim = [(x, y, _front(shape, x, y) + lift) for x, y in [outline.mean(0), *outline]]
    triangles = np.array([(centre, rim[i - 1], rim[i]) for i in range(len(rim))])
    if normals(triangles)[:, 2].sum() < 0:
        triangles = triangles[:, ::-1]
    return Shape(triangles, np.zeros(len(triangles), int))
