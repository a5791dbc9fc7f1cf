function snapshot(scene) {
  const nodes = scene.getNodes().map((node) => {
    const world = node.getWorldMatrix();
    // Cameras, lights and bones have no transform of the usual kind.
    let local = node.parent ? world.multiply(node.parent.getWorldMatrix().clone().invert()) : world;
    if (node.getPivotMatrix && (node.parent?.getPivotMatrix || !node.parent)) {
      const rotation = node.rotationQuaternion ?? node.rotation.toQuaternion();
      const pivot = node.getPivotMatrix();
      local = pivot.multiply(world.constructor.Compose(node.scaling, rotation, node.position.scale(0)));
      if (node.isUsingPostMultiplyPivotMatrix?.() ?? true) local = local.multiply(pivot.clone().invert());
      local.addTranslationFromFloats(node.position.x, node.position.y, node.position.z);
    }
    return { id: node.uniqueId, name: node.name, parent: node.parent?.uniqueId, local: [...local.m], world: [...world.m] };
  });
  const convention = scene.useRightHandedSystem ? "gltf" : "babylon";
  return JSON.stringify({ convention, engine: "Babylon.js", nodes });
}
console.log(snapshot(scene));
