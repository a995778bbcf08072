"""Writes a figure as a skinned, animated binary glTF file."""

import json
import struct

import numpy as np

from .rotations import quaternion, transform, unit
from .shapes import normals
from .timing import CLIPS, sample

MATERIALS = ("body", "cloth")
COMPONENTS = {"u1": 5121, "<u2": 5123, "<f4": 5126}
TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTICES, INDICES = 34962, 34963


class _Buffer:
    def __init__(self):
        self.data = bytearray()
        self.views, self.accessors, self.known = [], [], {}

    def add(self, values, dtype="<f4", target=None, bounds=False, normalized=False):
        """Returns the index of an accessor, shared with any identical one."""
        # Rounding, and adding zero to lose -0.0, keep float noise out of the bytes.
        array = (np.round(values, 6) + 0).astype(dtype).reshape(len(values), -1)
        key = (array.tobytes(), array.shape, dtype, target, bounds, normalized)
        if key not in self.known:
            self.known[key] = len(self.accessors)
            accessor = {"bufferView": len(self.views), "componentType": COMPONENTS[dtype],
                        "count": len(array), "type": TYPES[array.shape[1]]}
            if bounds:
                accessor |= {"min": array.min(0).tolist(), "max": array.max(0).tolist()}
            if normalized:
                accessor["normalized"] = True
            self.accessors.append(accessor)
            self.views.append({"buffer": 0, "byteOffset": len(self.data),
                               "byteLength": array.nbytes} | ({"target": target} if target else {}))
            self.data += array.tobytes() + bytes(-array.nbytes % 4)
        return self.known[key]


def _primitive(buffer, faces, material, joint_names):
    triangles = np.array([triangle for triangle, _, _ in faces])
    points = triangles.reshape(-1, 3)
    facing = np.repeat(unit(normals(triangles)), 3, axis=0)
    colours = np.repeat([paint.linear() for _, paint, _ in faces], 3, axis=0)
    # Darker feet and undersides stand in for ambient occlusion.
    colours *= np.clip(0.76 + 0.28 * points[:, 1:2], 0.76, 1) * (
        1 + 0.15 * np.minimum(facing[:, 1:2], 0))
    joints = [joint_names.index(joint) for _, _, joints in faces for joint in joints]
    table = np.column_stack([points, facing, colours, joints]).round(5)
    table, indices = np.unique(table, axis=0, return_inverse=True)
    ones, zeros = np.ones(len(table)), np.zeros((len(table), 3))
    rgba = np.round(np.column_stack([table[:, 6:9], ones]) * 65535)
    return {"material": MATERIALS.index(material),
            "indices": buffer.add(indices.ravel(), "<u2", INDICES),
            "attributes": {
                "POSITION": buffer.add(table[:, :3], target=VERTICES, bounds=True),
                "NORMAL": buffer.add(table[:, 3:6], target=VERTICES),
                "COLOR_0": buffer.add(rgba, "<u2", VERTICES, normalized=True),
                "JOINTS_0": buffer.add(np.column_stack([table[:, 9], zeros]), "u1", VERTICES),
                "WEIGHTS_0": buffer.add(np.column_stack([ones, zeros]), target=VERTICES)}}


def _tracks(figure, frames):
    tracks = {}
    for node, name in enumerate(figure.parents):
        offsets, rotations, scales = zip(*(frame[name] for frame in frames))
        turns = np.array([quaternion(rotation) for rotation in rotations])
        for previous, turn in zip(turns, turns[1:]):
            if previous @ turn < 0:
                turn *= -1
        tracks[node, "translation"] = np.array(offsets)
        tracks[node, "rotation"] = turns
        tracks[node, "scale"] = np.outer(scales, np.ones(3))
    return tracks


def _animations(buffer, figure, nodes):
    """Also poses the nodes as at the start of idle, so a still model stands naturally."""
    clips = {}
    for name in CLIPS:
        times, frames = sample(figure, name)
        clips[name] = times, _tracks(figure, frames)
    moving = []
    for (node, path), values in clips["idle"][1].items():
        nodes[node][path] = (values[0].round(6) + 0).tolist()
        if any(not np.allclose(tracks[node, path], values[0]) for _, tracks in clips.values()):
            moving.append((node, path))
    animations = []
    for name, (times, tracks) in clips.items():
        samplers = []
        for channel in moving:
            values = tracks[channel]
            keys = [0, -1] if np.allclose(values, values[0]) else slice(None)
            samplers.append({"input": buffer.add(times[keys], bounds=True),
                             "output": buffer.add(values[keys]), "interpolation": "LINEAR"})
        animations.append({"name": name, "samplers": samplers, "channels": [
            {"sampler": i, "target": {"node": node, "path": path}}
            for i, (node, path) in enumerate(moving)]})
    return animations


def encode(figure):
    buffer, joints = _Buffer(), list(figure.parents)
    nodes = [{"name": name} for name in joints]
    for index, parent in enumerate(figure.parents.values()):
        if parent:
            nodes[joints.index(parent)].setdefault("children", []).append(index)
    meshes = []
    for name, parts in figure.meshes.items():
        nodes.append({"name": name, "mesh": len(meshes), "skin": 0})
        # Bevy names primitives after their mesh, and only nodes should match "weapon.".
        meshes.append({"name": name.removeprefix("weapon.") + "-mesh", "primitives": [
            _primitive(buffer, parts[material], material, joints)
            for material in MATERIALS if material in parts]})
    inverse_binds = [transform(-figure.pivots[name], np.eye(3)).T for name in joints]
    document = {
        "asset": {"version": "2.0", "generator": "Sightline miniatures"},
        "scene": 0,
        "scenes": [{"nodes": [0, *range(len(joints), len(nodes))]}],
        "nodes": nodes,
        "meshes": meshes,
        "materials": [{"name": name, "pbrMetallicRoughness": {
            "baseColorFactor": [1, 1, 1, 1], "metallicFactor": 0, "roughnessFactor": 0.85}}
            for name in MATERIALS],
        "skins": [{"joints": list(range(len(joints))), "skeleton": 0,
                   "inverseBindMatrices": buffer.add(inverse_binds)}],
        "animations": _animations(buffer, figure, nodes),
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.data)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = (struct.pack("<I4s", len(text), b"JSON") + text
              + struct.pack("<I4s", len(buffer.data), b"BIN\0") + buffer.data)
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
