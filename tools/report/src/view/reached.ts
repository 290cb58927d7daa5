// The cells that `explore` reached, as tiles, with the legend that switches them.

import { modeColor } from "../colors";
import { button, element, setPressed, swatch } from "../dom";
import type { Reached } from "../format";
import { LAYERS } from "./materials";

type Cell = Reached["cells"][number];

const FEW_VISITS_COLOR = "#f6d55c";
const MANY_VISITS_COLOR = "#32237a";
const LIFT_METRES = 0.04;
/** Each mode's tiles are smaller than the last's, so that all of one place show from above. */
const NESTING = 0.62;
const CORNERS: [x: number, z: number][] = [
  [-1, -1],
  [-1, 1],
  [1, 1],
  [-1, -1],
  [1, 1],
  [1, -1],
];

function tiles(
  cells: Cell[],
  pitch: number,
  side: number,
  origin: THREE.Vector3,
): THREE.BufferGeometry {
  const centre = (value: number): number => (Math.floor(value / pitch) + 0.5) * pitch;
  const positions: number[] = [];
  for (const [x, y, z] of cells) {
    for (const [alongX, alongZ] of CORNERS) {
      positions.push(centre(x) + (alongX * side) / 2 - origin.x);
      positions.push(y + LIFT_METRES - origin.y);
      positions.push(centre(z) + (alongZ * side) / 2 - origin.z);
    }
  }
  const geometry = new THREE.BufferGeometry();
  geometry.setAttribute("position", new THREE.Float32BufferAttribute(positions, 3));
  return geometry;
}

function visitColors(cells: Cell[], most: number): THREE.BufferAttribute {
  const few = new THREE.Color(FEW_VISITS_COLOR);
  const many = new THREE.Color(MANY_VISITS_COLOR);
  const colors: number[] = [];
  for (const [, , , , visits] of cells) {
    const { r, g, b } = few.clone().lerp(many, Math.log(Math.max(1, visits)) / Math.log(most));
    CORNERS.forEach(() => colors.push(r, g, b));
  }
  return new THREE.Float32BufferAttribute(colors, 3);
}

export class ReachedMap {
  readonly object: THREE.Group = new THREE.Group();
  readonly legend: HTMLElement = element("div", "reached");
  private readonly layers: { mode: string; material: THREE.MeshBasicMaterial }[] = [];

  constructor(
    reached: Reached,
    private readonly redraw: () => void,
  ) {
    const [x = 0, y = 0, z = 0] = reached.cells[0] ?? [];
    this.object.position.set(x, y, z);
    const most = reached.cells.reduce((greatest, cell) => Math.max(greatest, cell[4]), 2);
    const lowestFirst = [...reached.cells].sort((a, b) => a[1] - b[1]);
    this.legend.append(element("b", "", `Reached, in cells of ${reached.cell} m`));
    reached.modes.forEach((mode, index) => {
      const cells = lowestFirst.filter((cell) => cell[3] === index);
      if (cells.length === 0) return;
      const side = reached.cell * 0.92 * NESTING ** this.layers.length;
      const geometry = tiles(cells, reached.cell, side, this.object.position);
      geometry.setAttribute("color", visitColors(cells, most));
      this.addLayer(mode, cells.length, geometry);
    });
    this.addVisitsSwitch(most);
  }

  /** Shows the cells through roofs and upper floors. */
  setSeenThrough(seenThrough: boolean): void {
    for (const { material } of this.layers) material.depthTest = !seenThrough;
  }

  private addLayer(mode: string, count: number, geometry: THREE.BufferGeometry): void {
    const color = modeColor(mode);
    const material = new THREE.MeshBasicMaterial({
      color,
      transparent: true,
      side: THREE.DoubleSide,
    });
    const mesh = new THREE.Mesh(geometry, material);
    mesh.renderOrder = LAYERS.reached + this.layers.length / 100;
    this.object.add(mesh);
    this.layers.push({ mode, material });

    const toggle = button("", "Show or hide", () => {
      mesh.visible = !mesh.visible;
      setPressed(toggle, mesh.visible);
      this.redraw();
    });
    toggle.append(swatch(color, `${mode}: ${count.toLocaleString("en")}`));
    toggle.className = "layer";
    setPressed(toggle, true);
    this.legend.append(toggle);
  }

  private addVisitsSwitch(most: number): void {
    const gradient = `linear-gradient(to right, ${FEW_VISITS_COLOR}, ${MANY_VISITS_COLOR})`;
    const scale = swatch(gradient, `1 to ${most.toLocaleString("en")} visits`);
    scale.hidden = true;
    const toggle = button("Colour by visits", "", () => {
      const byVisits: boolean = scale.hidden;
      scale.hidden = !byVisits;
      setPressed(toggle, byVisits);
      for (const { mode, material } of this.layers) {
        material.vertexColors = byVisits ? THREE.VertexColors : THREE.NoColors;
        material.color.set(byVisits ? "white" : modeColor(mode));
        material.needsUpdate = true;
      }
      this.redraw();
    });
    this.legend.append(scale, toggle);
  }
}
