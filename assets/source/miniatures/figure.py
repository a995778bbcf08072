"""Holds one miniature's joints and painted meshes, and poses them."""

from collections import defaultdict

import numpy as np

from .rotations import between, euler, transform, unit

SIDES = (("L", 1), ("R", -1))


class Figure:
    """Faces +Z, so its left is +X. Shapes are given in model space, in the bind pose.

    A pose maps `joint` to angles, `joint.at` to an offset and `joint.size` to a scale.
    Arms are placed rather than turned: `reach.L` is the hand's offset from the shoulder in
    arm lengths, and both it and the angles of `hand.L` are in the root's frame.
    """

    def __init__(self):
        self.parents = {"root": None}
        self.pivots = {"root": np.zeros(3)}
        self.meshes = defaultdict(lambda: defaultdict(list))
        self.clips = {}
        self.portrait = None  # The centre and width of the view.

    def joint(self, name, parent, pivot):
        self.parents[name] = parent
        self.pivots[name] = np.array(pivot, float)

    def add(self, joint, shape, *paints, node="figure"):
        """Paints a band each, the last paint taking the rest. `joint` may choose by vertex."""
        for triangle, band in zip(shape.triangles, shape.bands):
            paint = paints[min(band, len(paints) - 1)]
            joints = [joint(point) if callable(joint) else joint for point in triangle]
            self.meshes[node][paint.material].append((triangle, paint, joints))

    def attach(self, joint, shape, *paints, node="figure"):
        """Adds a shape modelled about the joint's pivot."""
        self.add(joint, shape.at(*self.pivots[joint]), *paints, node=node)

    def add_pair(self, joint, left, *paints):
        self.add(f"{joint}.L", left, *paints)
        self.add(f"{joint}.R", left.mirrored(), *paints)

    def joint_pair(self, name, parent, left):
        for side, sign in SIDES:
            own = f"{parent}.{side}"
            self.joint(f"{name}.{side}", own if own in self.parents else parent,
                       np.multiply(left, (sign, 1, 1)))

    def enlarge(self, joint, factor):
        """Scales what has so far been added to a joint, about its pivot."""
        pivot = self.pivots[joint]
        for faces in self.meshes["figure"].values():
            for i, (triangle, paint, joints) in enumerate(faces):
                if joints[0] == joint:
                    faces[i] = (pivot + (triangle - pivot) * factor, paint, joints)

    def solve(self, pose):
        """Each joint's local (translation, rotation, scale), and its matrix in model space."""
        local, world, placed = {}, {None: np.eye(4)}, {}
        for name, parent in self.parents.items():
            above = world[parent][:3, :3]
            if name.startswith("arm."):
                placed |= self._place_arm(name[-1], pose, world["root"][:3, :3].T @ above)
            offset = self.pivots[name] - self.pivots.get(parent, 0) + pose.get(f"{name}.at", 0)
            rotation = placed.get(name, euler(*pose.get(name, (0, 0, 0))))
            local[name] = (offset, rotation, float(pose.get(f"{name}.size", 1)))
            world[name] = world[parent] @ transform(*local[name])
        return local, world

    def _place_arm(self, side, pose, chest):
        names = [f"{part}.{side}" for part in ("arm", "forearm", "hand")]
        upper, lower = np.diff([self.pivots[name] for name in names], axis=0)
        a, b = np.linalg.norm(upper), np.linalg.norm(lower)
        target = chest.T @ pose[f"reach.{side}"] * (a + b)
        along = unit(target)
        span = np.clip(np.linalg.norm(target), 0.25 * (a + b), 0.999 * (a + b))
        pole = np.array([0.7 * dict(SIDES)[side], -0.6, -0.6])
        outward = unit(pole - along * (pole @ along))
        run = (a * a - b * b + span * span) / (2 * span)
        elbow = along * run + outward * np.sqrt(max(a * a - run * run, 0))
        arm = between(upper, elbow)
        forearm = between(lower, arm.T @ (along * span - elbow))
        hand = (chest @ arm @ forearm).T @ euler(*pose.get(names[2], (0, 0, 0)))
        return dict(zip(names, (arm, forearm, hand)))

    def posed_points(self, pose):
        _, world = self.solve(pose)
        return np.array([(world[joint] @ (*(point - self.pivots[joint]), 1))[:3]
                         for faces in self.meshes["figure"].values()
                         for triangle, _, joints in faces
                         for point, joint in zip(triangle, joints)])
