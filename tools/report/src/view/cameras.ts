// The orbit, top and first-person cameras.

import { clamp, formatNumber } from "../numbers";

export type CameraKind = "orbit" | "top" | "first person";

const KINDS: CameraKind[] = ["orbit", "top", "first person"];
const ORBIT_FOV_DEGREES = 45;
const FOLLOW_DISTANCE = 6.5;
const RADIANS_PER_PIXEL = 0.006;
const STEEPEST_PITCH = 1.55;
/** How far above its target the top camera stands, and how far below it sees. */
const TOP_REACH = 2000;
/** The height of the picture at a distance of 1. The top camera shares it, and so the zoom. */
const SPREAD: number = 2 * Math.tan((ORBIT_FOV_DEGREES * Math.PI) / 360);

export class Cameras {
  kind: CameraKind = "orbit";
  aspect: number = 1;
  /** The point that the cameras follow, and its up direction. */
  readonly anchor: THREE.Vector3 = new THREE.Vector3();
  readonly up: THREE.Vector3 = new THREE.Vector3(0, 1, 0);
  yaw: number = -1;

  private pitch: number = 0.38;
  private distance: number = FOLLOW_DISTANCE;
  /** Where the camera looks once it has been taken off the anchor. */
  private parkedAt: THREE.Vector3 | undefined;
  private readonly perspective = new THREE.PerspectiveCamera();
  private readonly overhead = new THREE.OrthographicCamera(-1, 1, 1, -1, 0, 2 * TOP_REACH);

  /** For the page's address. */
  toText(): string {
    const numbers = [this.yaw, this.pitch, this.distance, ...(this.parkedAt?.toArray() ?? [])];
    return [KINDS.indexOf(this.kind), ...numbers.map((number) => formatNumber(number, 3))].join(
      "_",
    );
  }

  /** Ignores a text that toText did not make. */
  fromText(text: string): void {
    const numbers = text.split("_").map(Number);
    if (![4, 7].includes(numbers.length) || !numbers.every(Number.isFinite)) return;
    const [kind = 0, yaw = 0, pitch = 0, distance = 0] = numbers;
    Object.assign(this, { kind: KINDS[kind] ?? this.kind, yaw, pitch, distance });
    this.zoom(1);
    this.parkedAt = numbers.length > 4 ? new THREE.Vector3().fromArray(numbers, 4) : undefined;
  }

  followAnchor(): void {
    if (this.parkedAt) this.distance = FOLLOW_DISTANCE;
    this.parkedAt = undefined;
  }

  frame(bounds: THREE.Box3): void {
    if (bounds.isEmpty()) return;
    const size = bounds.getSize(new THREE.Vector3());
    const height =
      this.kind === "top" ? Math.max(size.z, size.x / this.aspect) : 0.8 * size.length();
    this.parkedAt = bounds.getCenter(new THREE.Vector3());
    this.distance = Math.max(FOLLOW_DISTANCE, (1.15 * height) / SPREAD);
  }

  zoom(factor: number): void {
    this.distance = clamp(this.distance * factor, 0.3, 1e5);
  }

  turn(rightPixels: number, downPixels: number): void {
    this.yaw -= rightPixels * RADIANS_PER_PIXEL;
    this.pitch = clamp(
      this.pitch + downPixels * RADIANS_PER_PIXEL,
      -STEEPEST_PITCH,
      STEEPEST_PITCH,
    );
  }

  /** Moves the camera by fractions of the picture's height. */
  pan(right: number, down: number): void {
    const shift = new THREE.Vector3(-right, down, 0).multiplyScalar(this.distance * SPREAD);
    this.parkedAt = shift.applyQuaternion(this.outside().quaternion).add(this.target());
  }

  /** The first-person camera, or the orbit one while there is no head to look from. */
  current(head: THREE.Object3D | undefined): THREE.Camera {
    if (this.kind !== "first person" || !head) return this.outside();
    this.perspective.position.copy(head.position);
    this.perspective.quaternion.copy(head.quaternion);
    return this.withLens(75, 0.04);
  }

  private target(): THREE.Vector3 {
    return this.parkedAt ?? this.anchor;
  }

  private outside(): THREE.Camera {
    return this.kind === "top" ? this.top() : this.orbit();
  }

  private orbit(): THREE.Camera {
    const { position, quaternion } = this.perspective;
    const turn = new THREE.Quaternion().setFromEuler(
      new THREE.Euler(-this.pitch, this.yaw, 0, "YXZ"),
    );
    quaternion.setFromUnitVectors(THREE.Object3D.DefaultUp, this.up).multiply(turn);
    position.set(0, 0, this.distance).applyQuaternion(quaternion).add(this.target());
    return this.withLens(ORBIT_FOV_DEGREES, this.distance / 30);
  }

  private top(): THREE.Camera {
    const camera = this.overhead;
    camera.top = (this.distance * SPREAD) / 2;
    camera.bottom = -camera.top;
    camera.right = camera.top * this.aspect;
    camera.left = -camera.right;
    camera.position.copy(this.target()).y += TOP_REACH;
    camera.rotation.set(-Math.PI / 2, 0, 0);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    return camera;
  }

  private withLens(fov: number, near: number): THREE.Camera {
    Object.assign(this.perspective, { fov, near, far: near * 5e4, aspect: this.aspect });
    this.perspective.updateProjectionMatrix();
    this.perspective.updateMatrixWorld();
    return this.perspective;
  }
}
