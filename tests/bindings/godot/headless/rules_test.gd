extends "../case.gd"


## Runs the add-on's verify.gd in another Godot, which has to exit with that status.
func _verify(arguments, status):
	var godot = ["--headless", "--xr-mode", "off", "--path", ProjectSettings.globalize_path("res://")]
	var script = ["--script", "res://addons/playspace/verify.gd", "--"]
	return run(OS.get_executable_path(), godot + script + arguments, status)


func _ride_the_updraft():
	open_demo()
	await start()
	await teleport(Vector3(-5.5, 0, -6))


func test_the_demos_rule_lifts_the_player_and_a_replay_needs_no_godot():
	open_demo()
	playspace.record = true
	var hashes = watch_hashes()
	await start()
	await teleport(Vector3(-5.5, 0, -6))
	var before = feet().y
	await wait(0.5)
	expect_near(feet().y - before, 1.5, 0.1)
	expect(level.get_node("Updraft/Glow").visible)
	expect_replays_to(hashes)


func test_a_case_is_verified_with_the_rules_and_fails_when_they_change():
	await _ride_the_updraft()
	playspace.save_case()
	var folder = await playspace.case_saved
	var ruled = [folder, "--rules", "res://updraft.gd"]
	expect_equal(_verify(ruled + ["--check-rules"], 0).contains(command(["verify", folder])), true)
	expect(_verify(ruled + ["--set", "rules.updraft.speed=4"], 1).contains("first differs at tick"))
	expect(_verify([folder, "--rules", "res://demo.gd"], 2).contains("PlayspaceRules"))


func test_a_scripts_error_is_the_rules_failure():
	await _ride_the_updraft()
	playspace.save_case()
	var folder = await playspace.case_saved
	var source = "extends PlayspaceRules\nfunc _run(world):\n\tworld.get_player().no_such_key\n"
	var output = _verify([folder, "--rules", write("broken.gd", source)], 1)
	expect(output.contains("the rules failed") and output.contains("broken.gd:3"), output)
