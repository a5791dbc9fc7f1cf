function snapshot(scene) {
  const nodes = [];
  scene.traverse((object) => {
    // A copy is updated, so that a stale matrix stays as it is.
    const copy = { ...object, matrix: object.matrix.clone() };
    object.updateMatrix.call(copy);
    const hasParts = !copy.matrix.equals(copy.matrix.clone().identity());
    const local = object.matrixAutoUpdate || hasParts ? copy.matrix : object.matrix;
    nodes.push({
      id: object.id, name: object.name || object.type, parent: object.parent?.id,
      local: local.elements, world: object.matrixWorld.elements,
    });
  });
  return JSON.stringify({ convention: "three", engine: "three.js", nodes });
}
console.log(snapshot(scene));
