extends "../desktop.gd"


func test_the_player_walks_up_the_stairs():
	open_demo()
	await start()
	await teleport(Vector3(-3.5, 0, -2.5))
	await hold(KEY_W, 2)
	await wait(0.5)
	expect_near(feet().y, 1.2, 0.001)
	expect_near(camera().global_position, feet() + Vector3(0, 1.65, 0), 0.15)


func test_the_lift_carries_the_player_at_its_own_speed():
	open_demo()
	await start()
	await teleport(Vector3(0, 0.1, -6.5))
	await wait(3)
	await get_tree().process_frame
	for frame in 2 * 72:
		var before = camera().global_position.y
		await get_tree().process_frame
		expect_near((camera().global_position.y - before) * 72, 2.9 / 3, 0.01)
	await wait(1.5)
	expect_near(feet().y, 3, 0.001)


func test_the_player_climbs_by_looking_down():
	open_demo()
	await start()
	await teleport(Vector3(2.6, 0, -5.1))
	await turn(0, 1.0)
	await look_at_point(Vector3(2.6, 2.2, -5.5))
	await click(MOUSE_BUTTON_RIGHT, true)
	expect_equal(playspace.get_player().mode, "climbing")
	await turn(0, -1.4, 72)
	expect(feet().y > 0.5, str(feet()))
	await click(MOUSE_BUTTON_RIGHT, false)
	await wait(2)
	expect_near(feet().y, 0, 0.001)


func test_the_player_picks_up_a_rigid_body_and_throws_it():
	open_demo()
	await start()
	var ball = level.get_node("Ball")
	var taken = []
	playspace.item_pickup.connect(func(event): taken.append(event.actor))
	await teleport(Vector3(0.3, 0, -1.2))
	await look_at_point(ball.global_position)
	await click(MOUSE_BUTTON_RIGHT, true)
	expect_equal(taken, ["Ball"])
	await look_at_point(Vector3(0.3, 1.2, -9))
	expect_near(ball.global_position, camera().global_position, 0.9)
	await turn(0, 0.8, 8)
	await click(MOUSE_BUTTON_RIGHT, false)
	expect(ball.global_position.y > 2.2, str(ball.global_position))
	await wait(8)
	expect_near(ball.global_position, playspace.get_item("Ball").pose.origin, 0.05)
	expect(ball.global_position.y < 0.2, str(ball.global_position))


func test_a_press_of_the_switch_lights_the_lamp():
	open_demo()
	await start()
	await teleport(Vector3(2.5, 0, -1.7))
	await look_at_point(level.get_node("Switch").global_position)
	expect(not level.get_node("Lamp").visible)
	await click(MOUSE_BUTTON_RIGHT, true)
	await click(MOUSE_BUTTON_RIGHT, false)
	expect(level.get_node("Lamp").visible)


func test_the_carton_under_the_tools_is_drawn_crushed():
	open_demo()
	await start()
	await wait(3)
	expect_near(level.get_node("Carton/Mesh").get_aabb().size.y, 0.3, 0.001)
	var height = level.get_node("Squashed/Mesh").get_aabb().size.y
	expect(height < 0.27, str(height))
	expect_near(level.get_node("Tools").position.y, 0.4 + height + 0.15, 0.01)
	# It bears 15 kg of the 20 that crush it, and the other carton nothing.
	var colors = level.get_node("Squashed/Mesh").load_colors
	expect(level.get_node("Squashed/Mesh").material_overlay.albedo_color == colors.sample(0.75), "tint")
	expect_near(level.get_node("Carton/Mesh").material_overlay.albedo_color.a, 0.0, 0.001)


func test_the_drone_follows_the_player():
	open_demo()
	await start()
	await teleport(Vector3(-8, 0, 0))
	await wait(8)
	expect_near(level.get_node("Drone").position, camera().global_position, 3)


func test_a_button_is_pressed_from_near_and_far_and_from_the_side():
	open_floor()
	add_body(StaticBody3D.new(), "Wall", box(Vector3(2, 4, 0.2)), Vector3(0, 2, -3.1))
	var presses = []
	for x in [0, 9]:
		var button = PlayspaceButton.new()
		button.position = Vector3(x, 1.5, -2.98)
		button.pressed.connect(presses.append.bind(x))
		level.add_child(button)
	await start()
	var places = [[0, 0, 0.4], [0, 0, 0.75], [0, 0, 1.6], [0, 0.6, 0.7], [9, 0, 0.6]]
	for place in places:
		await teleport(Vector3(place[0] + place[1], 0, place[2] - 2.98))
		await look_at_point(Vector3(place[0], 1.5, -2.98))
		presses.clear()
		await click(MOUSE_BUTTON_RIGHT, true)
		await click(MOUSE_BUTTON_RIGHT, false)
		await wait(0.3)
		expect(presses == [place[0]], "%s from %s" % [presses, place])
