// Draws the replay's current frame through the chosen camera, and only when something has changed.

import { SKY_COLOR } from "../colors";
import { onResize, showError } from "../dom";
import { clamp } from "../numbers";
import type { Replay } from "../replay";
import { Cameras } from "./cameras";
import { Pins } from "./pins";
import { ReachedMap } from "./reached";
import type { Shape } from "./shape";
import { trail } from "./trail";
import { World } from "./world";

const UNCUT = "_uncut";
const CUT_ABOVE_HEAD = 0.25;
const ANCHOR_BELOW_HEAD = 0.3;
const GHOST_SEEN_BEYOND = 0.5;
/** Yaws to open at, the best first: from behind and to one side. */
const OPENING_YAWS: number[] = [-1.1, 1.1, -2.2, 2.2, -0.3, 0.3, Math.PI];

function makeLights(): THREE.Object3D {
  // Each axis gets its own shade, so that a tread differs from its riser.
  const sun = new THREE.DirectionalLight(0xffffff, 0.36);
  sun.position.set(-0.25, 1, 0.65);
  return new THREE.Group().add(sun, new THREE.HemisphereLight(0xffffff, 0xb4bac6, 0.84));
}

export class View {
  readonly cameras: Cameras = new Cameras();
  readonly pins: Pins = new Pins();
  readonly reached: ReachedMap | undefined;
  /** Whether scenery above the followed head is left out. */
  cutAway: boolean = true;

  private readonly renderer: THREE.WebGLRenderer;
  private readonly scene: THREE.Scene = new THREE.Scene();
  private readonly lights: THREE.Object3D = makeLights();
  private readonly world: World;
  private camera: THREE.Camera | undefined;
  /** The replay's camera text, as of when the cameras last matched it. */
  private cameraText: string | undefined;
  private readonly drawn: (() => void)[] = [];
  private sceneryReady: boolean = false;
  private drawPending: boolean = false;

  constructor(
    private readonly replay: Replay,
    private readonly canvas: HTMLCanvasElement,
    context: WebGLRenderingContext,
  ) {
    const { run, closed, tracks } = replay;
    const redraw = (): void => this.redraw();
    this.renderer = new THREE.WebGLRenderer({ canvas, context });
    this.renderer.localClippingEnabled = true;
    this.renderer.setClearColor(SKY_COLOR);
    this.world = new World(run.fixed, redraw);
    this.reached = run.reached && new ReachedMap(run.reached, redraw);
    this.scene.add(this.world.object, this.lights, ...tracks.map(trail));
    if (this.reached) this.scene.add(this.reached.object);

    this.world.ready.then(() => (this.sceneryReady = true)).then(redraw, showError);
    replay.onChange(() => {
      this.readAddress();
      redraw();
    });
    onResize(canvas, closed, redraw);
    canvas.addEventListener("webglcontextrestored", redraw);
    // A browser has only a few contexts to give, and each case that is opened takes one.
    closed.addEventListener("abort", () => {
      this.renderer.dispose();
      this.renderer.forceContextLoss();
    });
  }

  redraw(): void {
    if (this.drawPending) return;
    this.drawPending = true;
    requestAnimationFrame(() => {
      this.drawPending = false;
      const hasFrame: boolean = this.replay.frame !== undefined || this.replay.run.ticks === 0;
      if (this.sceneryReady && hasFrame && !this.replay.closed.aborted) this.draw();
    });
  }

  /** Call it after the reader has changed the camera or the cut, so that the address has that. */
  steered(): void {
    this.cameraText = this.cameras.toText() + (this.cutAway ? "" : UNCUT);
    this.replay.setCamera(this.cameraText);
  }

  onDraw(listener: () => void): void {
    this.drawn.push(listener);
  }

  frameEverything(): void {
    const bounds = this.world.sceneryBounds();
    if (this.reached) bounds.expandByObject(this.reached.object);
    this.cameras.frame(bounds);
  }

  /** The followed pawn's head or body, or its ghost's. */
  partOfPawn(part: "head" | "body", ghost: boolean = false): THREE.Object3D | undefined {
    const shapes = this.world.labelled(`${this.replay.pawn}/${part}`);
    return shapes.find((shape) => (shape.style === "ghost") === ghost)?.object;
  }

  /** The shape at a point of the picture, where x and y run from -1 to 1. */
  shapeAt(x: number, y: number): Shape | undefined {
    if (!this.camera) return undefined;
    const ray = new THREE.Raycaster();
    ray.setFromCamera({ x, y }, this.camera);
    return this.world.shapesAlong(ray)[0];
  }

  private readAddress(): void {
    const { camera } = this.replay;
    if (camera === undefined || camera === this.cameraText) return;
    this.cameraText = camera;
    this.cutAway = !camera.endsWith(UNCUT);
    this.cameras.fromText(camera.replace(UNCUT, ""));
  }

  private draw(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    const size = new THREE.Vector2(width, height).multiplyScalar(devicePixelRatio).floor();
    if (!size.equals(this.renderer.getSize(new THREE.Vector2()))) {
      this.renderer.setSize(size.x, size.y, false);
    }
    this.cameras.aspect = width / height;
    this.world.show(this.replay.frame);
    this.followPawn();
    if (!this.camera && this.cameraText === undefined) this.chooseOpeningView();
    this.camera = this.cameras.current(this.partOfPawn("head"));
    this.renderer.render(this.scene, this.camera);
    this.pins.update(this.camera);
    for (const listener of this.drawn) listener();
  }

  private followPawn(): void {
    const { anchor, up, kind } = this.cameras;
    const head = this.partOfPawn("head") ?? this.partOfPawn("head", true);
    const body = this.partOfPawn("body");
    // On a planet, up is along the body.
    up.set(0, 1, 0);
    if (body && kind !== "top") up.applyQuaternion(body.quaternion);
    if (head) anchor.copy(head.position).addScaledVector(up, -ANCHOR_BELOW_HEAD);
    else this.waitForPawn();
    this.lights.quaternion.setFromUnitVectors(THREE.Object3D.DefaultUp, up);

    const inside: boolean = kind === "first person";
    const cutting: boolean = this.cutAway && !inside;
    const cutAt = head?.position.clone().addScaledVector(up, CUT_ABOVE_HEAD);
    this.world.cutAbove(cutting ? cutAt : undefined, up);
    this.reached?.setSeenThrough(cutting);
    if (inside && head) this.hideWhatSurrounds(head.position);
  }

  /** Looks at where a pawn that is not there will arrive, or was last. */
  private waitForPawn(): void {
    const track = this.replay.followed(false);
    if (!track) return;
    const sample = clamp(track.sampleAt(this.replay.playback.tick), 0, track.path.samples - 1);
    this.cameras.anchor
      .fromArray(track.feetAt(sample))
      .setY((track.head[sample] ?? 0) - ANCHOR_BELOW_HEAD);
  }

  /** Hides the pawn's own head and body, and its ghost's until that has moved away. */
  private hideWhatSurrounds(eye: THREE.Vector3): void {
    const ghostDistance = this.partOfPawn("head", true)?.position.distanceTo(eye) ?? 0;
    for (const part of ["head", "body"]) {
      for (const shape of this.world.labelled(`${this.replay.pawn}/${part}`)) {
        shape.object.visible = shape.style === "ghost" && ghostDistance > GHOST_SEEN_BEYOND;
      }
    }
  }

  /** Opens from a side where no wall is in the way. */
  private chooseOpeningView(): void {
    const { cameras } = this;
    if (this.replay.run.ticks === 0 || this.replay.pawn === undefined)
      return this.frameEverything();
    const isClear = (yaw: number): boolean => {
      cameras.yaw = yaw;
      const toCamera = cameras.current(undefined).position.clone().sub(cameras.anchor);
      const ray = new THREE.Raycaster(
        cameras.anchor,
        toCamera.clone().normalize(),
        0,
        toCamera.length(),
      );
      return this.world.shapesAlong(ray).every((shape) => shape.style !== "fixed" || shape.faint);
    };
    const preferred: number = cameras.yaw;
    cameras.yaw = OPENING_YAWS.find(isClear) ?? preferred;
  }
}
