extends "../case.gd"


func _every_shape():
	var hull = ConvexPolygonShape3D.new()
	hull.points = [Vector3(-1, 0, -1), Vector3(1, 0, -1), Vector3(0, 0, 1), Vector3(0.3, 1.2, 0)]
	var terrain = HeightMapShape3D.new()
	terrain.map_width = 3
	terrain.map_depth = 3
	terrain.map_data = PackedFloat32Array([0, 0.2, 0.1, 0.5, 1, 0, 0.3, 0, 0.8])
	var triangles = PrismMesh.new().create_trimesh_shape()
	var round = [SphereShape3D.new(), CapsuleShape3D.new(), CylinderShape3D.new()]
	return [box(Vector3(1, 0.4, 2)), hull, terrain, triangles] + round


## Casts rays down at a body, in Godot's physics and in ours.
func _expect_godots_surface(body):
	var hits = 0
	for index in 121:
		var across = Vector3(index % 11, 0, floorf(index / 11.0)) * 0.2
		var from = body.global_position + across + Vector3(-1.03, 5, -0.98)
		var query = PhysicsRayQueryParameters3D.create(from, from + Vector3(0, -20, 0))
		var theirs = level.get_world_3d().direct_space_state.intersect_ray(query)
		# A ray that grazes may miss the triangles of a round shape.
		if theirs.collider != body or theirs.normal.y < 0.4:
			continue
		var ours = playspace.cast({from = Transform3D(Basis(), from), move = Vector3(0, -20, 0)})
		expect_near(ours.point, theirs.position, 0.02)
		expect(ours.actor.begins_with(body.name), ours.actor)
		hits += 1
	expect(hits > 5, "%s was hit %d times" % [body.name, hits])


func _add_every_shape():
	var bodies = []
	for shape in _every_shape():
		var place = Vector3(5 * bodies.size() - 9, 2, -7)
		var body = add_body(StaticBody3D.new(), shape.get_class(), shape, place)
		body.rotation = Vector3(0.2, 0.9, -0.3)
		body.scale = Vector3.ONE * 1.25
		body.get_child(0).position = Vector3(0.1, 0.2, -0.15)
		bodies.append(body)
	return bodies


func test_every_shape_is_where_godot_has_it():
	open_floor()
	var bodies = _add_every_shape()
	var arch = CSGBox3D.new()
	arch.name = "Arch"
	arch.use_collision = true
	arch.transform = Transform3D(Basis(Vector3.RIGHT, 0.3), Vector3(4, 1, 6))
	level.add_child(arch)
	var grid = GridMap.new()
	grid.name = "Grid"
	grid.position = Vector3(-6, 1, 6)
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	var off_centre = Transform3D(Basis(), Vector3(0.2, 0, -0.4))
	grid.mesh_library.set_item_shapes(0, [box(Vector3(2, 0.5, 1)), off_centre])
	grid.set_cell_item(Vector3i(0, 0, -1), 0, 16)
	level.add_child(grid)
	await start()
	for body in bodies + [arch, grid]:
		_expect_godots_surface(body)


func test_bodies_may_come_and_go_while_it_runs():
	open_floor()
	playspace.record = true
	var hashes = watch_hashes()
	await start()
	var bodies = _add_every_shape()
	var crate = add_body(RigidBody3D.new(), "Crate", box(Vector3.ONE * 0.4), Vector3(0, 2, -2))
	await wait(2)
	bodies.map(_expect_godots_surface)
	expect_near(crate.position, Vector3(0, 0.2, -2), 0.01)

	var above = Transform3D(Basis(), bodies[0].position + Vector3.UP * 3)
	bodies[0].free()
	crate.free()
	await wait(0.1)
	expect_equal(playspace.cast({from = above, move = Vector3(0, -20, 0)}).actor, "Floor")
	expect_equal(playspace.get_items(), [])
	expect_replays_to(hashes)


func test_a_jump_on_an_animated_cart_lands_where_it_began():
	open_floor()
	var cart = add_body(AnimatableBody3D.new(), "Cart", box(Vector3(4, 0.2, 4)), Vector3(0, 0.1, 0))
	playspace.position.y = 0.2
	await start()
	var tween = cart.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_property(cart, "position:x", 30, 10)
	await wait(1)
	var before = camera().global_position - cart.position
	var jump = InputEventKey.new()
	jump.physical_keycode = KEY_SPACE
	jump.pressed = true
	Input.parse_input_event(jump)
	await wait(0.25)
	expect(feet().y > 0.6, str(feet()))
	jump = jump.duplicate()
	jump.pressed = false
	Input.parse_input_event(jump)
	# Two seconds in all, so that the frames and the physics steps line up as they did before.
	await wait(1.75)
	expect_near(camera().global_position - cart.position, before, 0.06)


func test_a_setting_is_a_property_that_is_stored_only_if_changed():
	open_floor()
	expect_equal(playspace.get("pawn/jump_speed"), 3.2)
	playspace.set("pawn/walk_speed", 3.5)
	playspace.owner = level
	var packed = PackedScene.new()
	packed.pack(level)
	ResourceSaver.save(packed, scratch.path_join("level.tscn"))
	var saved = FileAccess.get_file_as_string(scratch.path_join("level.tscn"))
	expect(saved.contains("pawn/walk_speed = 3.5") and not saved.contains("jump_speed"), saved)
	await start()
	expect(playspace.export_level(scratch))
	var exported = FileAccess.get_file_as_string(scratch.path_join("scene.txtpb"))
	expect(exported.contains("walk_speed: 3.5"))


func test_a_mistake_names_its_node_or_its_line():
	open_floor()
	await start()
	playspace.scene_file = write("a.txtpb", "# Tuning\npawn { walk_sped: 3 }")
	expect_error(playspace.check_level, ["a.txtpb:2", "walk_sped"])
	playspace.scene_file = "res://none.txtpb"
	expect_error(playspace.check_level, ["res://none.txtpb"])
	playspace.scene_file = ""
	playspace.stop()
	var item = PlayspaceItem.new()
	item.name = "Sword"
	item.kind = "sabre"
	level.add_child(item)
	expect_error(playspace.check_level, ["Sword", "sabre"])
	expect(playspace._get_configuration_warnings()[0].contains("sabre"))


func test_a_wrong_command_says_what_is_wrong():
	open_floor()
	await start()
	expect_error(playspace.submit.bind("Teleprot"), ["Teleprot", "Teleport"])
	expect_error(playspace.submit.bind("Teleport", {foot = Vector3()}), ["foot", "feet"])
	expect_error(playspace.submit.bind("Teleport", {feet = 3}), ["feet", "Vector3"])
	expect_error(playspace.submit.bind("Teleport", {feet = Vector3(NAN, 0, 0)}), ["feet"])
	expect_error(playspace.cast.bind({from = 3}), ["cast", "from", "Transform3D"])
	expect_error(playspace.submit.bind("Teleport", {player = 0.5}), ["player", "int"])
	expect(playspace.submit("SetSetting", {path = "pawn.teleport", value = true}))
	expect(playspace.submit("Teleport", JSON.parse_string('{"player": 0}')))


func test_a_door_opens_and_shuts_with_its_shape():
	open_floor()
	var door = add_body(StaticBody3D.new(), "Door", box(Vector3(2, 4, 0.1)), Vector3(0, 2, -2))
	var probe = {from = Transform3D(Basis(), Vector3(0, 1, -1)), move = Vector3(0, 0, -5)}
	await start()
	for is_open in [true, false]:
		door.get_child(0).disabled = is_open
		await wait(0.05)
		expect_equal(playspace.cast(probe).is_empty(), is_open)
	var bar = CollisionShape3D.new()
	bar.shape = box(Vector3(2, 4, 0.5))
	door.add_child(bar)
	await wait(0.05)
	expect_near(playspace.cast(probe).distance, 0.75, 1e-4)


func test_a_level_with_no_floor_gets_a_warning():
	open_floor()
	await start()
	playspace.name = "Start"
	playspace.position.x = 51
	expect_error(playspace.check_level, ["Start", "under it"])
	playspace.scene_file = write("space.txtpb", "gravity: [0, 0, 0]")
	expect(playspace.check_level())


func test_a_file_that_an_export_would_lack_gets_a_warning():
	open_floor()
	await start()
	write("rock.obj", "v 0 0 9\nv 1 0 9\nv 0 1 9\nf 1 2 3\n")
	write("rock.obj.import", '[remap]\nimporter="wavefront_obj"\n')
	playspace.scene_file = write("a.txtpb", "\nactors { mesh: 'rock.obj' }")
	expect_error(playspace.check_level, ["rock.obj", "Keep File"])
	playspace.scene_file = write("a.txtpb", "\nactors { mesh: 'stone.obj' }")
	expect_error(playspace.check_level, ["a.txtpb:2: actors[0]", "stone.obj"])
