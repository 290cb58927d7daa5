// One of the library's shapes in the 3D scene.
//
// Vertices are always near their own object's origin. three.js joins the object's matrix with the
// camera's in doubles, so a level that is kilometres out reaches the GPU relative to the camera.

import type { Appearance } from "../format";
import type { Geometries, Solid } from "./geometries";
import { LAYERS, type Materials, type Style } from "./materials";

export interface Kit {
  geometries: Geometries;
  materials: Materials;
}

/** A scale of 0 has no inverse, which lighting and picking need. */
const LEAST_SIZE = 1e-5;
const FAINT_ALPHA = 0x60;

export class Shape {
  readonly object: THREE.Group = new THREE.Group();
  /** Those of its parts that the pointer can rest on. */
  readonly surfaces: THREE.Mesh[] = [];
  /** Settles once its mesh, if it has one, is unpacked. */
  readonly ready: Promise<void> = Promise.resolve();

  constructor(
    readonly appearance: Appearance,
    readonly style: Exclude<Style, "hidden">,
    private readonly kit: Kit,
  ) {
    const { geometries } = kit;
    if (appearance.kind === "capsule") {
      for (const solid of [geometries.tube, geometries.dome, geometries.dome]) this.addPart(solid);
    } else if (appearance.kind === "line") {
      const line = new THREE.Line(geometries.line, this.material(style));
      line.renderOrder = LAYERS[style];
      this.object.add(line);
    } else if (appearance.kind !== "mesh") {
      this.addPart(geometries[appearance.kind]);
    } else if (appearance.mesh !== undefined) {
      const mesh = geometries.mesh(appearance.mesh);
      if (mesh instanceof Promise) this.ready = mesh.then((solid) => this.addPart(solid));
      else this.addPart(mesh);
    }
  }

  /** Whether it is a region, such as a volume or a sentry's sight, that other things are seen through. */
  get faint(): boolean {
    return (this.appearance.color & 0xff) < FAINT_ALPHA;
  }

  /** `values` holds the position, rotation and size. */
  place(values: number[]): void {
    this.object.position.fromArray(values, 0);
    this.object.quaternion.fromArray(values, 3).normalize();
    const size = new THREE.Vector3().fromArray(values, 7);
    const [main, top, bottom] = this.object.children;
    if (!main || this.appearance.kind === "mesh") return;
    if (this.appearance.kind === "line") {
      main.scale.y = Math.max(size.length(), LEAST_SIZE);
      main.quaternion.setFromUnitVectors(THREE.Object3D.DefaultUp, size.normalize());
      return;
    }
    main.scale.copy(size.clampScalar(LEAST_SIZE, Infinity));
    if (!top || !bottom) return;
    main.scale.y = Math.max(size.y - size.x, LEAST_SIZE);
    for (const dome of [top, bottom]) dome.scale.set(size.x, size.x, size.z);
    top.position.y = main.scale.y / 2;
    bottom.position.y = -main.scale.y / 2;
    bottom.rotation.x = Math.PI;
  }

  private material(style: Style): THREE.Material {
    const { color, kind } = this.appearance;
    return this.kit.materials.get(style, color, this.style === "ghost", kind);
  }

  private addPart({ surface, edges, centre }: Solid): void {
    const part = new THREE.Mesh(surface, this.material(this.style));
    part.renderOrder = LAYERS[this.style];
    if (centre) part.position.fromArray(centre);
    if (this.style !== "fixed") {
      const hidden = new THREE.Mesh(surface, this.material("hidden"));
      hidden.renderOrder = LAYERS.hidden;
      part.add(hidden);
    } else if (edges) {
      part.add(new THREE.LineSegments(edges, this.kit.materials.edges));
    }
    this.surfaces.push(part);
    this.object.add(part);
  }
}
