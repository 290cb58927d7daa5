<?xml version="1.0"?>
<testsuites name="playspace" tests="2" failures="1" errors="0" time="0.042">
  <testsuite name="playspace" tests="2" failures="1" errors="0" time="0.042">
    <properties>
      <property name="shard" value="1" />
      <property name="shards" value="1" />
      <property name="corpus" value="e9dd54e839a5f6a1" />
      <property name="corpus_size" value="2" />
    </properties>
    <testcase classname="playspace" name="replays/climb" time="0.024" />
    <testcase classname="playspace" name="replays/jump" time="0.018">
      <failure message="first differs at tick 1 (0.011 s): the state differs">  first differs at tick 1 (0.011 s): the state differs
    field                baseline  now
    pawns[0].velocity.y  3.2       1
  the scene differs too:
    setting          baseline  now
    pawn.jump_speed  3.2       1
  not met: "rises v^2 / 2g": at tick 30 (0.333 s) feet is at (0.0000, 0.0000, 0.0000), 0.5219 m from (0.0000, 0.5219, 0.0000), and not within 0.002 m
  not met: "lands across the gap": pawn.landed happened 0 times, not 1
  not met: "ends there": at the end the mode is falling, not walking
</failure>
    </testcase>
  </testsuite>
</testsuites>
