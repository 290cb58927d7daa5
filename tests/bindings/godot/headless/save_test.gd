extends "../case.gd"


func _add_crate(crate_name, x, size = 0.4):
	return add_body(RigidBody3D.new(), crate_name, box(Vector3.ONE * size), Vector3(x, 1, -3))


func _add_wall(wall_name, x):
	return add_body(StaticBody3D.new(), wall_name, box(Vector3(1, 2, 1)), Vector3(x, 1, 5))


func _actor_at(x):
	var from = Transform3D(Basis(), Vector3(x, 9, 5))
	return playspace.cast({from = from, move = Vector3(0, -20, 0)}).actor


func test_a_load_puts_a_mover_back_under_the_player():
	open_floor()
	var lift = add_body(AnimatableBody3D.new(), "Lift", box(Vector3(2, 0.2, 2)), Vector3(0, 0.1, 0))
	playspace.position.y = 0.2
	await start()
	var save = playspace.save_game()
	var tween = lift.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_property(lift, "position:y", 4, 2)
	await wait(1)
	tween.kill()
	expect(playspace.load_game(save))
	await wait(0.5)
	expect_near(lift.position.y, 0.1, 1e-4)
	expect_near(feet().y, 0.2, 1e-3)


func test_after_a_load_the_scenery_is_what_the_nodes_are():
	open_floor()
	var old = _add_wall("Old", 0)
	await start()
	var save = playspace.save_game()
	old.free()
	_add_wall("New", 3)
	await wait(0.1)
	expect(playspace.load_game(save))
	await wait(0.1)
	expect_equal([_actor_at(0), _actor_at(3)], ["Floor", "New"])


func test_after_a_load_the_items_are_what_the_save_has():
	open_floor()
	var kept = _add_crate("Kept", 0)
	await start()
	await wait(1)
	var save = playspace.save_game()
	kept.free()
	var later = _add_crate("Later", 2, 0.3)
	await wait(0.1)
	expect(playspace.load_game(save))
	kept = _add_crate("Kept", 7)
	await wait(0.1)
	expect(not is_instance_valid(later))
	expect_equal(playspace.get_items(), ["Kept"])
	expect_near(kept.position, Vector3(0, 0.2, -3), 0.01)

	# Its kind went with the load.
	_add_crate("Later", 2, 0.3)
	await wait(0.1)
	expect_equal(playspace.get_items(), ["Kept", "Later"])


func test_a_saved_item_whose_node_is_gone_is_left_out():
	open_floor()
	var crate = _add_crate("Crate", 0)
	await start()
	var save = playspace.save_game()
	crate.free()
	expect(playspace.load_game(save))
	print("A warning is expected here:")
	await wait(0.1)
	expect(errors.size() == 1 and errors.pop_back().contains("Crate"))
	expect_equal(playspace.get_items(), [])
