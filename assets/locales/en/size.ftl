new-root = Scene transform

## Size and facing

size-section = Size and facing
size-heading = Size
size-heading-of = Size of { $model }
size-tip = The model’s dimensions at rest, along the world’s axes. Click to see it beside a 1.8 m figure, and to correct its size and facing.
size-no-mesh = This model has no mesh to measure.
size-unit = m
size-kilometres = { $length } km
size-metres = { $length } m
size-centimetres = { $length } cm
size-millimetres = { $length } mm
size-grid = grid { $length }
size-person = A person, { $length } m
size-stand-up = Stand up
size-stand-up-tip = Turn the model so that its top points along { $axis }
size-top-points = Its top now points along
size-face-forward = Face forward
size-face-forward-tip = Turn the model to face { $axis }, as models do in { $convention }
size-front-points = It now faces
size-by-bones = by its bones
size-is-right = no turn needed
size-is-right-by-bones = by its bones; no turn needed
size-stand-first = Stand it up first.
size-set-height = Set the height
size-set-height-tip = Scale the model evenly about its origin, so that it is this tall
size-cannot-set = The height must be above zero, and a flat model has none to scale.
size-height = Height in metres
size-ground = Put it on the ground
size-ground-tip = Raise or lower the model until its lowest point is on the grid

## A model in a bone

size-kept = To keep its size, { $model } undoes the world scale { $scale } of { $node }.
attach-copy = Copy Bevy code that attaches it
attach-copy-tip = Code for Bevy 0.19 that loads both files, and spawns { $model } as a child of { $bone }
attach-copied = Copied Bevy code that attaches { $model } to { $bone }. It loads both files without your edits.
code-attach = In a system that has `mut commands: Commands` and `asset_server: Res<AssetServer>`. Both files are in `assets`.
code-attach-convert = Bevy loads only glTF, so first save each other model as a .glb file.
code-attach-unedited = It loads the files without your edits or repairs. To use a fixed copy, open that copy and attach the model there.
