"""Your own transform pipeline. Fill in the maths, and check it:

    transform-lab verify -- python3 pipeline.py
    transform-lab verify --flight -- python3 pipeline.py

The notes below are for Bevy's convention, which is the default: right-handed, Y up, column vectors.
Standard output is for the answer, so debug with print(..., file=sys.stderr).
"""

import json
import sys
from dataclasses import dataclass
from typing import Any

Vector = list[float]  # x, y, z
Matrix = list[list[float]]  # matrix[row][column], with the translation in the last column


@dataclass
class Node:
    position: Vector
    euler: Vector  # Degrees about x, y and z.
    order: str  # "YXZ" is Ry * Rx * Rz.
    scale: Vector


@dataclass
class Craft:
    right: Vector
    up: Vector
    look: Vector


def identity() -> Matrix:
    return [[float(row == column) for column in range(4)] for row in range(4)]


# ---- Your maths starts here. ----


def local_matrix(node: Node) -> Matrix:
    """Scales first, then rotates, then moves."""
    # TODO: Start with the translation. verify then tells you what comes next.
    return identity()


def world_matrix(parent_world: Matrix, local: Matrix) -> Matrix:
    """A root's parent_world is the identity."""
    # TODO
    return local


def fly(craft: Craft, yaw: float, roll: float, pitch: float) -> Craft:
    """One step, for --flight: yaw, roll and pitch, and then make the vectors unit and square again.

    The angles are in degrees. Positive is nose right, right wing down and nose up.
    """
    # TODO
    return craft


# ---- Your maths ends here. The rest reads and prints. ----


def answer_scene(scene: dict[str, Any]) -> dict[str, Any]:
    worlds: dict[str, Matrix] = {}
    nodes = []
    for entry in scene["nodes"]:
        node = Node(entry["position"], entry["euler"], entry["order"], entry["scale"])
        parent_world = identity() if entry["parent"] is None else worlds[entry["parent"]]
        world = world_matrix(parent_world, local_matrix(node))
        worlds[entry["id"]] = world
        numbers = [float(world[row][column]) for column in range(4) for row in range(4)]
        nodes.append({"id": entry["id"], "world": numbers})
    return {"nodes": nodes}


def answer_flight(flight: dict[str, Any]) -> dict[str, Any]:
    craft = Craft(flight["right"], flight["up"], flight["look"])
    degrees = flight["degrees"]
    for keys in flight["keys"]:
        yaw = degrees["yaw"] * (("E" in keys) - ("Q" in keys))
        roll = degrees["roll"] * (("D" in keys) - ("A" in keys))
        pitch = degrees["pitch"] * (("S" in keys) - ("W" in keys))
        craft = fly(craft, yaw, roll, pitch)
    return {"right": list(craft.right), "up": list(craft.up), "look": list(craft.look)}


if __name__ == "__main__":
    question = json.load(sys.stdin)
    print(json.dumps(answer_flight(question) if "keys" in question else answer_scene(question)))
