@tool
extends RefCounted
## Turns Godot's collision shapes into Playspace's, which have a pose but no scale.

const _CYLINDER_SIDES: int = 32
## A world boundary becomes a slab this wide and this thick, in metres.
const _BOUNDARY_SIZE: Vector3 = Vector3(2000.0, 1.0, 2000.0)


## The transform without its scale, skew or mirroring.
static func rigid(transform: Transform3D) -> Transform3D:
	if is_zero_approx(transform.basis.determinant()):
		return Transform3D(Basis(), transform.origin)
	return Transform3D(Basis(transform.basis.get_rotation_quaternion()), transform.origin)


## Returns {shape, pose}, with the shape as AddActor takes it. Empty for one that has no solid.
## An item can also be a {kind = "cylinder"}.
static func convert(shape: Shape3D, transform: Transform3D, for_item: bool) -> Dictionary:
	if shape is WorldBoundaryShape3D:
		var plane: Plane = transform * (shape as WorldBoundaryShape3D).plane
		var middle: Vector3 = plane.project(transform.origin) - plane.normal * _BOUNDARY_SIZE.y / 2
		var slab: Transform3D = Transform3D(Basis(Quaternion(Vector3.UP, plane.normal)), middle)
		return {shape = {kind = "box", size = _BOUNDARY_SIZE}, pose = slab}
	var pose: Transform3D = rigid(transform)
	var scale: Basis = pose.basis.transposed() * transform.basis
	if scale.is_equal_approx(Basis()):
		scale = Basis()
	var solid: Dictionary = _solid(shape, scale, for_item)
	return {} if solid.is_empty() else {shape = solid, pose = pose}


static func _solid(shape: Shape3D, scale: Basis, for_item: bool) -> Dictionary:
	var stretch: Vector3 = scale.get_scale().abs()
	# Godot's round shapes cannot be squashed either.
	var across: float = 2 * maxf(stretch.x, stretch.z)
	if shape is BoxShape3D:
		return _box((shape as BoxShape3D).size, scale)
	if shape is SphereShape3D:
		return {kind = "sphere", size = Vector3.ONE * across * (shape as SphereShape3D).radius}
	if shape is CapsuleShape3D:
		var capsule: CapsuleShape3D = shape
		var width: float = across * capsule.radius
		var height: float = maxf(width, stretch.y * capsule.height)
		return {kind = "capsule", size = Vector3(width, height, width)}
	if shape is CylinderShape3D:
		var cylinder: CylinderShape3D = shape
		var size: Vector3 = Vector3(2 * cylinder.radius, cylinder.height, 2 * cylinder.radius)
		return {kind = "cylinder", size = size * stretch} if for_item else _prism(size, scale)
	if shape is ConvexPolygonShape3D:
		return _hull((shape as ConvexPolygonShape3D).points, scale)
	if shape is ConcavePolygonShape3D:
		var faces: PackedVector3Array = (shape as ConcavePolygonShape3D).get_faces()
		return _hull(faces, scale) if for_item else _mesh(faces, range(faces.size()), scale)
	if shape is HeightMapShape3D and not for_item:
		return _terrain(shape as HeightMapShape3D, scale)
	return {}


static func _box(size: Vector3, scale: Basis) -> Dictionary:
	if scale.is_equal_approx(Basis.from_scale(scale.get_scale())):
		return {kind = "box", size = size * scale.get_scale().abs()}
	var corners: PackedVector3Array = []
	for corner: int in 8:
		corners.append(AABB(-size / 2, size).get_endpoint(corner))
	return _hull(corners, scale)


static func _prism(size: Vector3, scale: Basis) -> Dictionary:
	var corners: PackedVector3Array = []
	for side: int in _CYLINDER_SIDES:
		var corner: Vector3 = Vector3(1, 1, 0).rotated(Vector3.UP, TAU * side / _CYLINDER_SIDES)
		corners.append_array([corner * size / 2, corner * size * Vector3(0.5, -0.5, 0.5)])
	return _hull(corners, scale)


static func _terrain(map: HeightMapShape3D, scale: Basis) -> Dictionary:
	var heights: PackedFloat32Array = map.map_data
	var middle: Vector3 = Vector3(map.map_width - 1, 0, map.map_depth - 1) / 2
	var vertices: PackedVector3Array = []
	var indices: PackedInt32Array = []
	for z: int in map.map_depth:
		for x: int in map.map_width:
			var here: int = vertices.size()
			var behind: int = here - map.map_width
			vertices.append(Vector3(x, heights[here], z) - middle)
			if x > 0 and z > 0:
				indices.append_array([behind - 1, behind, here - 1, behind, here, here - 1])
	return _mesh(vertices, indices, scale)


static func _hull(points: PackedVector3Array, scale: Basis) -> Dictionary:
	if points.is_empty():
		return {}
	return {kind = "hull", vertices = Transform3D(scale, Vector3.ZERO) * points}


static func _mesh(points: PackedVector3Array, indices: PackedInt32Array, scale: Basis) -> Dictionary:
	if indices.is_empty():
		return {}
	return {kind = "mesh", vertices = Transform3D(scale, Vector3.ZERO) * points, indices = indices}
