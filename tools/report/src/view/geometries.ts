// The geometry of each kind of shape, at a size of 1, and of the run's meshes.

import { unpack } from "../data/blobs";
import type { Blob, Mesh, Vector } from "../format";

export interface Solid {
  surface: THREE.BufferGeometry;
  edges?: THREE.BufferGeometry;
  centre?: Vector;
}

const ROUND_SEGMENTS = 24;
const CREASE_DEGREES = 25;
/** Finding the creases of a larger mesh would hold up the opening of the page. */
const MOST_TRIANGLES_WITH_EDGES = 50_000;

function withEdges(surface: THREE.BufferGeometry): Solid {
  return { surface, edges: new THREE.EdgesGeometry(surface, CREASE_DEGREES) };
}

function fromMesh({ vertices, indices, centre }: Mesh): Solid {
  const surface = new THREE.BufferGeometry();
  surface.setAttribute("position", new THREE.Float32BufferAttribute(vertices, 3));
  surface.setIndex(new THREE.Uint32BufferAttribute(indices, 1));
  const small: boolean = indices.length / 3 <= MOST_TRIANGLES_WITH_EDGES;
  return { ...(small ? withEdges(surface) : { surface }), centre };
}

export class Geometries {
  readonly box: Solid = withEdges(new THREE.BoxBufferGeometry(1, 1, 1));
  readonly cylinder: Solid = withEdges(
    new THREE.CylinderBufferGeometry(0.5, 0.5, 1, ROUND_SEGMENTS),
  );
  readonly sphere: Solid = {
    surface: new THREE.SphereBufferGeometry(0.5, ROUND_SEGMENTS * 2, ROUND_SEGMENTS),
  };
  /** A capsule is a tube between two domes, so that its ends stay round at any height. */
  readonly tube: Solid = {
    surface: new THREE.CylinderBufferGeometry(0.5, 0.5, 1, ROUND_SEGMENTS, 1, true),
  };
  readonly dome: Solid = {
    surface: new THREE.SphereBufferGeometry(0.5, ROUND_SEGMENTS, 8, 0, 2 * Math.PI, 0, Math.PI / 2),
  };
  /** From the origin to (0, 1, 0). */
  readonly line: THREE.BufferGeometry = new THREE.BufferGeometry().setFromPoints([
    new THREE.Vector3(),
    new THREE.Vector3(0, 1, 0),
  ]);
  private readonly meshes = new Map<number, Solid | Promise<Solid>>();

  /** Returns an unpacked mesh at once, or a moving mesh would blink at each change of chunk. */
  mesh(id: Blob<Mesh>): Solid | Promise<Solid> {
    const mesh = this.meshes.get(id) ?? this.load(id);
    this.meshes.set(id, mesh);
    return mesh;
  }

  private async load(id: Blob<Mesh>): Promise<Solid> {
    const solid = fromMesh(await unpack(id));
    this.meshes.set(id, solid);
    return solid;
  }
}
