## Editing

fbx-chain-lost = No values of its FBX chain give { $node } that shear, so it now has a plain transform and no pivots. Undo brings them back.

## Reading

fbx-not-fbx = this is not an FBX file, although its name ends in .fbx
fbx-cut = the FBX file is cut short. Copy or export it again.
fbx-damaged = the FBX file is damaged. Copy or export it again.
fbx-version = this version of FBX cannot be read. Export the model as FBX 2020 or earlier.
fbx-too-large = it would unpack to more than an FBX file may: { $least } MB plus { $times } times its size, and at most { $most } MB
fbx-glb-too-large = the model would take more than { $megabytes } MB, the limit for a .glb file
fbx-nurbs = it is a NURBS surface. Convert it to polygons before exporting.
fbx-dual-quaternions = The skin of { $names } asks for dual quaternions. It is blended linearly here, as in glTF and most engines, so twisted joints look thinner.
fbx-vertex-cache = The vertex cache of { $names } is not played.
fbx-ignores-zero-scale = It ignores its parent’s scale, but a scale of zero cannot be undone, so it is shown as flat as its parent.

## Kinds of file that cannot be opened

error-export = .{ $extension } files cannot be opened. { $how }
export-from-blender = In Blender, use File › Export › glTF 2.0.
export-from-maya = In Maya, use File › Export All and choose FBX, which keeps the pivots.
export-from-max = In 3ds Max, use File › Export › Export and choose FBX, which keeps the pivots.
export-from-cinema = In Cinema 4D, use File › Export and choose glTF or FBX.
export-from-houdini = In Houdini, use File › Export and choose glTF or Filmbox FBX.
export-from-sketchup = In SketchUp, use File › Export › 3D Model and choose GLB or FBX.
export-from-unreal = In Unreal’s Content Browser, right-click the asset, use Asset Actions › Export, and choose glTF or FBX.
export-from-godot = In Godot, use Scene › Export As › glTF 2.0 Scene.
export-from-usd = In Blender, use File › Import › Universal Scene Description, and then File › Export › glTF 2.0.
export-from-robot = Import the robot into Blender with an add-on such as Phobos, and then use File › Export › glTF 2.0.
export-from-cad = Open the file in FreeCAD, select its parts, and use File › Export with the type glTF.
export-from-vrm = A VRM file is glTF inside, so open a copy whose name ends in .glb.
export-from-through-blender = Export the model as glTF or FBX from the program that made it. Or import it into Blender, and use File › Export › glTF 2.0.
