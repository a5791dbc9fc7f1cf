// A stand-in for the rest of what the snapshot's code uses in Unity, and a scene. It is not Unity's code.
using System;
using System.Collections;
using System.Globalization;
using System.Linq;

namespace UnityEngine {
    public class ContextMenu : Attribute { public ContextMenu(string itemName) {} }
    public class MonoBehaviour { public GameObject gameObject; }
    public class GameObject { public Transform transform; public Scene scene; }

    public class Scene {
        public GameObject[] roots;
        public GameObject[] GetRootGameObjects() => roots;
    }

    // Public fields are written, in objects and lists.
    public static class JsonUtility {
        public static string ToJson(object value) {
            if (value is string) return "\"" + value + "\"";
            if (value is float) return ((double)(float)value).ToString("R", CultureInfo.InvariantCulture);
            if (value is IEnumerable) return "[" + string.Join(",", ((IEnumerable)value).Cast<object>().Select(ToJson)) + "]";
            var fields = value.GetType().GetFields().Select(field => ToJson(field.Name) + ":" + ToJson(field.GetValue(value)));
            return "{" + string.Join(",", fields) + "}";
        }
    }

    class Program {
        static void Main() {
            var arm = new Transform { name = "arm", localPosition = new Vector3(1, 2, 3) };
            arm.localRotation = Quaternion.Euler(0, 90, 0);
            arm.localScale = new Vector3(2, 2, 2);
            var hand = new Transform { name = "hand", localPosition = new Vector3(0, 0, 1) };
            hand.localRotation = Quaternion.Euler(10, 20, 30);
            hand.SetParent(arm, false);
            var root = new GameObject { transform = arm };
            root.scene = new Scene { roots = new[] { root } };
            new Snapshot { gameObject = root }.Write();
        }
    }
}
