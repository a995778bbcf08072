"""Reads a written model back and poses it, so that pictures show what the game will load."""

from typing import NamedTuple

import numpy as np
from pygltflib import GLTF2

DTYPES = {5121: "u1", 5123: "<u2", 5126: "<f4"}
WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}


class Faces(NamedTuple):
    triangles: np.ndarray
    colours: np.ndarray
    cloth: np.ndarray


def _matrix(translation, rotation, scale):
    x, y, z, w = np.array(rotation) / np.linalg.norm(rotation)
    skew = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    matrix = np.eye(4)
    matrix[:3, :3] = (np.eye(3) + 2 * w * skew + 2 * skew @ skew) * scale
    matrix[:3, 3] = translation
    return matrix


class Model:
    def __init__(self, path):
        self.gltf = GLTF2.load(str(path))
        self.weapons = [node.name for node in self.gltf.nodes if node.name.startswith("weapon.")]

    def read(self, index):
        accessor = self.gltf.accessors[index]
        start = self.gltf.bufferViews[accessor.bufferView].byteOffset
        values = np.frombuffer(self.gltf.binary_blob(), DTYPES[accessor.componentType],
                               accessor.count * WIDTHS[accessor.type], start)
        values = values.reshape(accessor.count, -1)
        return values / np.iinfo(values.dtype).max if accessor.normalized else values

    def _skin(self, clip, time):
        nodes, skin = self.gltf.nodes, self.gltf.skins[0]
        local = [{"translation": node.translation, "rotation": node.rotation, "scale": node.scale}
                 for node in nodes]
        animation = next(each for each in self.gltf.animations if each.name == clip)
        for channel in animation.channels:
            sampler = animation.samplers[channel.sampler]
            local[channel.target.node][channel.target.path] = [
                np.interp(time, self.read(sampler.input)[:, 0], column)
                for column in self.read(sampler.output).T]
        world = {}

        def descend(index, above):
            world[index] = above @ _matrix(**local[index])
            for child in nodes[index].children:
                descend(child, world[index])

        descend(skin.skeleton, np.eye(4))
        inverse_binds = self.read(skin.inverseBindMatrices).reshape(-1, 4, 4).transpose(0, 2, 1)
        return np.array([world[joint] for joint in skin.joints]) @ inverse_binds

    def posed(self, clip="idle", time=0.0, weapons=()):
        skin, parts = self._skin(clip, time), []
        for node in self.gltf.nodes:
            if node.name != "figure" and node.name not in weapons:
                continue
            for primitive in self.gltf.meshes[node.mesh].primitives:
                attributes, corners = primitive.attributes, self.read(primitive.indices)
                corners = corners.reshape(-1, 3)
                matrices = skin[self.read(attributes.JOINTS_0)[:, 0], :3]
                points = np.einsum("nij,nj->ni", matrices[:, :, :3], self.read(attributes.POSITION))
                cloth = self.gltf.materials[primitive.material].name == "cloth"
                parts.append(((points + matrices[:, :, 3])[corners],
                              self.read(attributes.COLOR_0)[corners, :3].mean(axis=1),
                              np.full(len(corners), cloth)))
        return Faces(*map(np.concatenate, zip(*parts)))
