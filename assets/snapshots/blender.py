import json
import bpy

def snapshot_node(obj, objects):
    parent = obj.parent if obj.parent in objects else None
    local = obj.matrix_parent_inverse @ obj.matrix_basis if parent else obj.matrix_basis
    # A bone, a vertex or a parent in another scene adds a transform that the object does not hold.
    if obj.parent and (not parent or obj.parent_type not in ("OBJECT", "ARMATURE", "LATTICE")):
        local = parent.matrix_world.inverted_safe() @ obj.matrix_world if parent else obj.matrix_world
    return {
        "id": obj.name_full, "name": obj.name, "parent": parent and parent.name_full,
        "local": [n for column in local.col for n in column],
        "world": [n for column in obj.matrix_world.col for n in column],
    }

objects = set(bpy.context.view_layer.objects)
nodes = [snapshot_node(obj, objects) for obj in bpy.context.view_layer.objects]
with open(bpy.path.abspath("//snapshot.json"), "w") as file:
    json.dump({"convention": "blender", "engine": "Blender", "nodes": nodes}, file)
