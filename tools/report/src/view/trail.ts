import { GHOST_COLOR, RUN_COLOR } from "../colors";
import type { Track } from "../data/tracks";
import { LAYERS } from "./materials";

/** Lifts the line off the floor, to avoid z-fighting. */
const LIFT_METRES = 0.02;

/** The line that a pawn's feet follow over the whole run. */
export function trail(track: Track): THREE.Object3D {
  const { ghost, samples } = track.path;
  const points: THREE.Vector3[] = [];
  for (let sample = 1; sample < samples; sample++) {
    if (!track.has(sample - 1) || !track.has(sample)) continue;
    for (const end of [sample - 1, sample]) points.push(new THREE.Vector3(...track.feetAt(end)));
  }
  const origin = points[0]?.clone() ?? new THREE.Vector3();
  const line = new THREE.LineSegments(
    new THREE.BufferGeometry().setFromPoints(points.map((point) => point.sub(origin))),
    new THREE.LineBasicMaterial({
      color: ghost ? GHOST_COLOR : RUN_COLOR,
      transparent: true,
      opacity: ghost ? 0.7 : 1,
    }),
  );
  line.position.copy(origin).y += LIFT_METRES;
  line.renderOrder = LAYERS.moving;
  return line;
}
