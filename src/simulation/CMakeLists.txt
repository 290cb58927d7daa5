# The tick. It needs only headers and Bullet, and has no clock, files or threads.
playspace_layer(base LIBRARIES playspace_utfcpp HEADERS utf8.h)
playspace_layer(math USES base HEADERS Eigen/ xmmintrin.h)
playspace_layer(reflect USES math LIBRARIES playspace_xxhash HEADERS xxhash.h)
playspace_layer(system USES reflect)
playspace_layer(input USES system)
playspace_layer(collision USES reflect LIBRARIES playspace_bullet HEADERS Bullet LinearMath/ math.h)
playspace_layer(dynamics USES collision)
playspace_layer(level USES input collision)
playspace_layer(pawn USES level dynamics)

playspace_layer(health USES pawn)
playspace_layer(items USES pawn)
playspace_layer(router USES items)
playspace_layer(stacking USES items)
playspace_layer(agents USES items health)
playspace_layer(story USES router health)

# The world stands on every layer above.
get_property(layers GLOBAL PROPERTY PLAYSPACE_simulation_TARGETS)
list(TRANSFORM layers REPLACE "^playspace_simulation_" "")
playspace_layer(world USES ${layers})
