// The shapes of a run at one tick.

import type { Frame } from "../data/chunk";
import { showError } from "../dom";
import type { FixedShape, Appearance } from "../format";
import { Geometries } from "./geometries";
import { Materials } from "./materials";
import { type Kit, Shape } from "./shape";

/** Above anything that a scene can hold. */
const NO_CUT_HEIGHT = 1e7;

export class World {
  readonly object: THREE.Group = new THREE.Group();
  /** Settles once all the fixed scenery is there. */
  readonly ready: Promise<unknown>;
  private readonly kit: Kit = { geometries: new Geometries(), materials: new Materials() };
  private readonly fixed: { shape: Shape; until: number }[];
  private moving = new Map<Appearance, Shape>();

  constructor(
    fixed: FixedShape[],
    private readonly redraw: () => void,
  ) {
    this.fixed = fixed.map((appearance) => {
      const shape = new Shape(appearance, "fixed", this.kit);
      shape.place(appearance.values);
      this.object.add(shape.object);
      return { shape, until: appearance.until ?? Infinity };
    });
    this.ready = Promise.all(this.fixed.map(({ shape }) => shape.ready.catch(showError)));
    this.cutAbove(undefined);
  }

  show(frame: Frame | undefined): void {
    for (const { shape, until } of this.fixed) shape.object.visible = (frame?.tick ?? 0) < until;
    const before = this.moving;
    this.moving = new Map<Appearance, Shape>();
    for (const { appearance, values } of frame?.shapes ?? []) {
      const shape = before.get(appearance) ?? this.addMoving(appearance, appearance.ghost);
      shape.place(values);
      shape.object.visible = true;
      this.moving.set(appearance, shape);
      before.delete(appearance);
    }
    for (const gone of before.values()) this.object.remove(gone.object);
  }

  /** The moving shapes with a label, of the run and of its ghost. */
  labelled(label: string): Shape[] {
    return [...this.moving.values()].filter((shape) => shape.appearance.label === label);
  }

  cutAbove(point: THREE.Vector3 | undefined, up: THREE.Vector3 = THREE.Object3D.DefaultUp): void {
    const { cut } = this.kit.materials;
    if (point) cut.setFromNormalAndCoplanarPoint(up.clone().negate(), point);
    else cut.setComponents(0, -1, 0, NO_CUT_HEIGHT);
  }

  sceneryBounds(): THREE.Box3 {
    const bounds = new THREE.Box3();
    this.object.updateMatrixWorld();
    for (const { shape } of this.fixed) bounds.expandByObject(shape.object);
    return bounds;
  }

  /** What can be seen along a ray, the nearest first, and faint regions last. */
  shapesAlong(ray: THREE.Raycaster): Shape[] {
    const { cut } = this.kit.materials;
    const hits: { shape: Shape; distance: number }[] = [];
    this.object.updateMatrixWorld();
    for (const shape of [...this.fixed.map((each) => each.shape), ...this.moving.values()]) {
      if (!shape.object.visible) continue;
      const hit = ray
        .intersectObjects(shape.surfaces)
        .find(({ point }) => shape.style !== "fixed" || cut.distanceToPoint(point) >= 0);
      if (hit) hits.push({ shape, distance: hit.distance });
    }
    hits.sort((a, b) => Number(a.shape.faint) - Number(b.shape.faint) || a.distance - b.distance);
    return hits.map(({ shape }) => shape);
  }

  private addMoving(appearance: Appearance, ghost: boolean): Shape {
    const shape = new Shape(appearance, ghost ? "ghost" : "moving", this.kit);
    if (shape.object.children.length === 0) shape.ready.then(this.redraw, showError);
    this.object.add(shape.object);
    return shape;
  }
}
