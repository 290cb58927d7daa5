extends Node
## Gives the world the poses of Godot's animated bodies, and draws them where the world has them.
##
## Godot moves them in physics steps, which do not line up with frames or ticks. So each pose is
## given a time one step ahead of the frames' clock, and the world always has one to move toward.

const Shapes := preload("shapes.gd")

## Allows for the jitter between the two clocks.
const _MARGIN_NS: int = 2_000_000
## Each frame mends this fraction of their difference, too little to show in a mover's speed.
const _SLEW: float = 1.0 / 128
## An animatable body keeps its old pose until Godot's physics has moved it.
const _STEPS_TO_SETTLE: int = 2


class Mover:
	## Each actor's pose in the body's frame, by its name.
	var actors: Dictionary[String, Transform3D] = {}
	var visuals: Array[VisualInstance3D] = []
	var sent: Transform3D
	var resting: bool = true
	## Steps left before the node's pose counts again.
	var settling: int = 0


var _playspace: Playspace
var _movers: Dictionary[Node, Mover] = {}
## The time of the last physics step.
var _step_time_ns: int = 0
var _has_clock: bool = false


func _init(playspace: Playspace) -> void:
	_playspace = playspace
	# After whatever moves them.
	process_physics_priority = 1000
	RenderingServer.frame_pre_draw.connect(_draw_movers)


func _physics_process(delta: float) -> void:
	var before_ns: int = _step_time_ns
	_step_time_ns += roundi(delta * 1e9)
	for body: Node3D in _movers if _has_clock else {}:
		var mover: Mover = _movers[body]
		if mover.settling > 0:
			mover.settling -= 1
			continue
		var pose: Transform3D = Shapes.rigid(body.global_transform)
		var rests: bool = pose == mover.sent
		if mover.resting and not rests:
			_send(mover, mover.sent, before_ns)
		if not rests:
			_send(mover, pose, _step_time_ns)
		mover.resting = rests


## `actors` are its AddActor commands.
func add(body: Node3D, actors: Array) -> void:
	var mover: Mover = Mover.new()
	mover.sent = Shapes.rigid(body.global_transform)
	for actor: Dictionary in actors:
		mover.actors[actor["name"]] = mover.sent.inverse() * actor["pose"]
	_find_visuals(body, mover.visuals)
	if not actors.is_empty():
		_movers[body] = mover


func remove(body: Node) -> void:
	_movers.erase(body)


## Puts the bodies where the world has them, after it has moved them by itself.
func put_nodes() -> void:
	for body: Node3D in _movers:
		var mover: Mover = _movers[body]
		var actor: String = mover.actors.keys()[0]
		var pose: Variant = _playspace._native.actor_pose(actor)
		mover.settling = _STEPS_TO_SETTLE
		if pose == null:
			continue
		mover.sent = pose * mover.actors[actor].inverse()
		mover.resting = true
		PlayspaceBinding.put(body, mover.sent)


func follow_clock(now_ns: int) -> void:
	var step_ns: float = 1e9 * Engine.time_scale / Engine.physics_ticks_per_second
	var ahead_ns: int = roundi(step_ns * (1 - Engine.get_physics_interpolation_fraction()))
	var error_ns: int = now_ns + ahead_ns + _MARGIN_NS - _step_time_ns
	var in_step: bool = _has_clock and absi(error_ns) < step_ns
	_step_time_ns += roundi(error_ns * _SLEW) if in_step else error_ns
	_has_clock = true


func _send(mover: Mover, pose: Transform3D, time_ns: int) -> void:
	mover.sent = pose
	for actor: String in mover.actors:
		var placed: Transform3D = pose * mover.actors[actor]
		_playspace.submit("MoveActor", {name = actor, pose = placed, time_ns = time_ns})


## The node is a step and a tick ahead of whoever rides it, which would show as a judder.
func _draw_movers() -> void:
	for body: Node3D in _movers:
		var mover: Mover = _movers[body]
		var actor: String = mover.actors.keys()[0]
		var pose: Variant = _playspace._native.actor_pose_at(actor, _playspace.display_ns)
		if pose == null:
			continue
		var ahead: Transform3D = Shapes.rigid(body.global_transform) * mover.actors[actor]
		var shift: Transform3D = pose * ahead.inverse()
		for index: int in mover.visuals.size():
			if is_instance_valid(mover.visuals[index]) and mover.visuals[index].is_inside_tree():
				var visual: VisualInstance3D = mover.visuals[index]
				var drawn: Transform3D = shift * visual.global_transform
				RenderingServer.instance_set_transform(visual.get_instance(), drawn)


## Leaves out whatever the world places by itself.
static func _find_visuals(node: Node, visuals: Array[VisualInstance3D]) -> void:
	for child: Node in node.get_children():
		if child is VisualInstance3D:
			visuals.append(child)
		if not (child is PlayspaceBinding or child is RigidBody3D or child is AnimatableBody3D):
			_find_visuals(child, visuals)
