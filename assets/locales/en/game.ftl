## Attaching to a running game

game-open = A running game…
game-title = Game at { $address }
game-address-question = Where does the Bevy game listen?
game-address-note = Leave this empty for Bevy’s usual address, or type a port. Nothing in the game is changed until you switch on editing.
game-address-refused = Type a port, or an address such as http://127.0.0.1:15702.
game-address-not-from-page = The page reaches only games on this computer, at 127.0.0.1 or localhost. The desktop app reaches others.
game-attach = Attach
game-needs = A game on Bevy 0.16 to 0.20 needs these lines:
game-copy-lines = Copy the lines
game-keeps-asking = It is attached as soon as it answers.
game-hint-waiting = Waiting for the game.
game-hint-empty = No entity in the game has a Transform.
game-hint = A dart is an entity. *Click* one for its trail. *Space* pauses.

## When it does not answer

game-no-answer = No game answers at this address.
game-too-slow = The game took too long to answer.
game-too-large = The game’s answer is larger than { $megabytes } MB, which is the most that is read.
game-unknown-method = Something answers, but it does not know the queries of Bevy 0.16 to 0.20.
game-unregistered = The game must register Transform, GlobalTransform and ChildOf with app.register_type. It says: { $message }
game-strange = The answer is not one that a Bevy game gives: { $cause }
game-no-result = it has neither a result nor an error
game-loop = { $entity } is its own ancestor
game-too-deep = its tree has more than { $levels } levels

## The bar

game-status-connecting = Attaching to { $address }…
game-status-waiting = Waiting for { $address }
game-status-live = Live
game-status-paced = Live · all every { $seconds } s
game-status-paused = Paused · the game runs on
game-status-gone = Game gone · last frame
game-status-tip = Attached to { $address }. A large tree is read less often, to spare the game. In between, blue darts follow the selection and its ancestors.
game-detach = Detach
game-detach-tip = Stop talking to the game, and keep this frame as a scene
game-editing = Edit the game
game-editing-tip = Sliders, handles and Solve then move entities in the game, and Undo puts them back
game-pause = Pause the view
game-resume = Back to live
game-pause-tip = Pause the view, or go back to live (Space). The game itself runs on.
game-scrubber = The last ten seconds
game-seconds = { $seconds } s
game-curves = Curves
game-curves-world = World position
game-curves-translation = Local translation
game-curves-rotation = Local rotation
game-curves-scale = Local scale
game-curves-none = No curves
game-curves-empty = Select an entity that has a Transform.

## Edits

game-refusal-read-only = The game is only being read. Switch on “Edit the game” to move its entities, or press Detach to edit a copy.
game-refusal-paused = This frame is in the past. Go back to live to move entities, or press Detach to edit a copy.
game-refusal-gone = The game does not answer. Press Detach to edit a copy of its last frame.
game-refusal-only-transforms = Only transforms can be changed in a running game. Press Detach to edit a copy.
game-refusal-no-way-back = This entity has no Transform, or has NaN in it, so Undo could not put it back.
game-refusal-shear = This matrix has shear, which a Transform cannot hold.
game-write-refused = The game did not take the edit: { $message }

## Findings

game-gap-position = Its GlobalTransform is { $distance } m from where its Transform puts it.
game-gap-axes = Its GlobalTransform has other axes than its Transform gives it.
game-fault-late-transform = Transform written after propagation
game-fault-late-transform-fix = Run the system that writes it in Update, or in PostUpdate with .before(TransformSystems::Propagate). In Bevy 0.16 that set is TransformSystem::TransformPropagate.
game-why-late = { $gap } It lies back along the way that the Transform has just come, so the entity is drawn a frame late.
game-why-late-spawn = It has just been spawned, and its GlobalTransform is still the identity. It is drawn at the origin for one frame.
game-fault-written-global = GlobalTransform written by hand
game-fault-written-global-fix = Write its Transform, and leave GlobalTransform to Bevy. Look for a query with &mut GlobalTransform. For a pose in the world, GlobalTransform::reparented_to gives the Transform.
game-why-written = { $gap } The Transform has not changed since an earlier frame, so propagation is not just late.
game-fault-late-or-written = GlobalTransform is out of step
game-fault-late-or-written-fix = Look for a system that writes its Transform after TransformSystems::Propagate, or for one that writes its GlobalTransform.
game-why-undecided = { $gap } The way it has moved so far does not tell which of the two is written out of turn.
game-fault-parent-without-transform = Parent without a Transform
game-fault-parent-without-transform-fix = Give the parent Transform::default(), which brings a GlobalTransform with it.
game-why-parent = Its parent, { $parent }, lacks a Transform or a GlobalTransform. Propagation stops there, so this entity’s GlobalTransform is never updated.
game-why-unlisted = The game does not list its parent, { $parent }, which is disabled or despawned. Propagation stops there.
game-fault-non-unit-quaternion = Quaternion is not unit length
game-fault-non-unit-quaternion-fix = Call .normalize() on a Quat after adding or scaling it, or blend with Quat::slerp.
game-why-quaternion = Its Transform.rotation has length { $length }. Bevy does not normalise it, so the entity is stretched and turned by the wrong angle.
game-fault-not-finite = NaN in a transform
game-fault-not-finite-fix = Look for a division by zero, or for normalize() of a zero vector, and use normalize_or_zero() or try_normalize() there.
game-why-not-finite = Its Transform.{ $field } holds NaN or infinity, which everything under it inherits. A neutral value stands in for it here.
game-why-global-not-finite = Its GlobalTransform holds NaN or infinity, though its Transform and its parent do not.
