using System.Collections.Generic;
using System.Linq;
using UnityEngine;

public class Snapshot : MonoBehaviour {
    [System.Serializable] class Node { public string id, name, parent; public float[] local, world; }
    [System.Serializable] class Tree { public string convention = "unity", engine = "Unity"; public List<Node> nodes; }

    [ContextMenu("Write snapshot")]
    public void Write() {
        var tree = new Tree { nodes = new List<Node>() };
        foreach (var root in gameObject.scene.GetRootGameObjects()) Add(root.transform, "", tree.nodes);
        System.IO.File.WriteAllText("snapshot.json", JsonUtility.ToJson(tree));
    }

    static void Add(Transform node, string parent, List<Node> nodes) {
        var id = nodes.Count.ToString();
        var local = Matrix4x4.TRS(node.localPosition, node.localRotation, node.localScale);
        nodes.Add(new Node { id = id, name = node.name, parent = parent, local = Numbers(local), world = Numbers(node.localToWorldMatrix) });
        for (int i = 0; i < node.childCount; i++) Add(node.GetChild(i), id, nodes);
    }

    static float[] Numbers(Matrix4x4 matrix) => Enumerable.Range(0, 16).Select(i => matrix[i]).ToArray();
}
