## The panel

models-animation = Animation of { $file }
models-scene = Scene { $index }
models-scene-named = Scene { $index }: { $name }
clip-none = No clip
clip-unnamed = Clip { $index }
clip-play = Play the clip
clip-stop = Stop the clip
clip-play-tip = Play or stop the clip (Space)
clip-time = Clip time
clip-position = position
clip-rotation = rotation
clip-scale = scale
clip-overrides = “{ $clip }” overrides this node’s { $parts }.
clip-overrides-edit = { $note } Your edit is kept; choose “No clip” to see all of it.
key-space = Space
key-play-clip = Play or stop a model’s clip
add-model = A model, under the selection…
tree-add-model = Add a model under it…
snap = Snap { $node } onto { $target }
snap-tip = Moves and turns the whole model so that { $node } has the origin and the axes of { $target }. Its size is kept.

## What is missing from the picture

model-mesh-left-out = { $count ->
        [one] mesh { $names } is
       *[other] meshes { $names } are
    } not drawn: { $cause }
model-mesh-has-holes = { $count ->
        [one] mesh { $names } is drawn without the triangles at its
       *[other] meshes { $names } are drawn without the triangles at their
    } bad vertices: { $cause }
model-instances-left-out = the GPU instances of { $names } are not drawn: { $cause }
model-texture-left-out = { $count ->
        [one] texture { $names } is
       *[other] textures { $names } are
    } left out: { $cause }
model-skin-left-out = { $count ->
        [one] skin { $names } is
       *[other] skins { $names } are
    } not applied: { $cause }
model-clip-left-out = { $count ->
        [one] animation { $names }
       *[other] animations { $names }
    } cannot be played: { $cause }
model-unread = its nodes are kept, but it is not drawn: { $cause }
model-parts-lost = { $count ->
        [one] { $names } is no longer in its model file, so it has
       *[other] { $names } are no longer in their model file, so they have
    } no mesh or animation.
model-extensions = it is drawn without the extensions that it requires: { $names }
decoder-damaged = the { $method } data is damaged, or only partly written
decoder-too-large = there is not enough memory to unpack the { $method } data
decoder-unsupported = the { $method } data is of a version or a kind that cannot be read
decoder-not-fetched = the page could not fetch its reader of { $method } data. Check the connection and open the file again.
model-overclaimed = the model would unpack to more than { $megabytes } MB plus { $times } times the data that it holds
model-too-large = the model would take more than { $megabytes } MB of memory
model-out-of-bounds = the file points outside its own data
model-no-data = a buffer has no data
model-bad-data-uri = a data URI is damaged
model-not-relative = “{ $uri }” is not a relative path, and nothing is fetched from elsewhere
model-not-a-file = this is not an ordinary file
model-file-short = the file is shorter than the model says; it may be only partly written
model-wrong-kind = only these kinds of file can be used as a model: { $extensions }
model-no-such-entry = the file refers to an entry that “{ $list }” does not have
model-wrong-type = the data is of a type that glTF does not allow there
model-no-such-vertex = an index points past the last vertex
model-not-finite = a number is NaN or Infinity
model-counts-differ = lists that belong together differ in length
model-interpolation = “{ $name }” is no interpolation of glTF 2
model-times = the key times are missing or out of order
model-image-kind = only PNG, JPEG, WebP and KTX2 images can be shown
model-image-size = an image can be at most { $most } pixels a side
model-image-damaged = the image is damaged, or only partly written

## Loading and reloading

dialog-add-title = Add a model
dialog-models = Models
loading = Reading { $file }…
loading-lost = reading it stopped for no known reason
reloaded = Reloaded { $file }.
reload = Reload
reload-keep = Keep this
reload-failed = The file has changed and cannot be read, so the last good scene stays up. { $error }
reload-edited = { $file } has changed on disk, and you have unsaved edits. If you reload, Undo brings them back.
reload-damaged = A model has changed on disk and is not whole, so the last good one stays up. { $fault }

## Files and the command line

error-expected-whole = “{ $key }” must be a whole number from { $least } up
error-no-such-animation = there is no animation { $index }; the file has { $count ->
        [0] none
       *[other] { $count }, counted from 0
    }
error-seconds = give a number of seconds, such as 0.5
posed-by = Posed by “{ $clip }” at { $seconds } s
