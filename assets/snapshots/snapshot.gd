func write_snapshot():
	var nodes = []
	add_to_snapshot(get_tree().root, nodes)
	var file = FileAccess.open("res://snapshot.json", FileAccess.WRITE)
	file.store_string(JSON.stringify({"convention": "godot", "engine": "Godot", "nodes": nodes}))
	file.close()

func add_to_snapshot(node, nodes):
	if node is Node3D:
		var parent = node.get_parent()
		var follows = parent is Node3D and not node.top_level
		nodes.append({
			"id": str(node.get_instance_id()), "name": str(node.name),
			"parent": str(parent.get_instance_id()) if follows else "",
			"local": snapshot_numbers(node.transform), "world": snapshot_numbers(node.global_transform),
		})
	for child in node.get_children():
		add_to_snapshot(child, nodes)

func snapshot_numbers(t):
	var b = t.basis
	return [b.x.x, b.x.y, b.x.z, 0, b.y.x, b.y.y, b.y.z, 0, b.z.x, b.z.y, b.z.z, 0, t.origin.x, t.origin.y, t.origin.z, 1]
