extends "../desktop.gd"


func _pull_the_torch():
	await look_at_point(level.get_node("Torch").global_position)
	press(KEY_Q)
	await wait(0.3)
	expect_near(level.get_node("RightMark").position, Vector3(0.6, 1.4, -4.5), 0.001)
	await click(MOUSE_BUTTON_RIGHT, true)
	await wait(0.3)
	press(KEY_Q, false)


func _click_the_option(row):
	await look_at_point(level.get_node("Options").global_position + Vector3(0, 0.3 - 0.2 * row, 0))
	press(KEY_Q)
	await wait(0.3)
	await hold(KEY_F, 0.1)
	await wait(0.1)
	press(KEY_Q, false)


func test_the_torch_is_pulled_from_its_rack_holstered_and_drawn():
	open_demo()
	await start()
	var torch = level.get_node("Torch")
	expect_equal(playspace.get_snap_zone("Rack").item, "Torch")
	await _pull_the_torch()
	expect_near(torch.position, camera().global_position, 0.8)
	press(KEY_H)
	await wait(0.6)
	await click(MOUSE_BUTTON_RIGHT, false)
	await hold(KEY_S, 0.5)
	await wait(0.3)
	expect_equal(playspace.get_item("Torch").stowed_in, "Holster")
	expect_near(torch.position, level.get_node("Holster").position, 0.001)
	await click(MOUSE_BUTTON_RIGHT, true)
	press(KEY_H, false)
	await wait(0.5)
	expect(torch.position.y > 1.2, str(torch.position))
	await click(MOUSE_BUTTON_RIGHT, false)


func test_the_panel_turns_the_vignette_on_and_a_sprint_closes_it_further():
	open_demo()
	await start()
	await _click_the_option(2)
	expect(level.get_node("Options/Screen/Rows/Vignette").button_pressed)
	expect(not level.get_node("Options/Screen/Rows/AirGrip").button_pressed)
	await teleport(Vector3(9, 0, 6))
	press(KEY_W)
	await wait(0.5)
	expect_near(level.get_node("Vignette").amount, 2.0 / 4, 0.001)
	await hold(KEY_SHIFT, 0.5)
	expect_near(level.get_node("Vignette").amount, 2 * 1.8 / 4, 0.001)
	press(KEY_W, false)


func test_the_panel_lets_the_player_grip_the_air():
	open_demo()
	await start()
	await _click_the_option(1)
	await teleport(Vector3(9, 0, 6))
	await click(MOUSE_BUTTON_RIGHT, true)
	expect_equal(playspace.get_movement(0).air_hand, 1)
	await click(MOUSE_BUTTON_RIGHT, false)
