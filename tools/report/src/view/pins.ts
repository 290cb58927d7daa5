// Labels pinned to points of the scene. They are elements, so they keep their size and stay text.

import { element } from "../dom";

interface Pin {
  label: HTMLElement;
  where: () => THREE.Vector3 | undefined;
}

export class Pins {
  readonly element: HTMLElement = element("div", "pins");
  private readonly pins: Pin[] = [];

  add(label: HTMLElement, where: Pin["where"]): void {
    label.hidden = true;
    this.pins.push({ label, where });
    this.element.append(label);
  }

  update(camera: THREE.Camera): void {
    for (const { label, where } of this.pins) {
      const point = where()?.clone().project(camera);
      label.hidden = !point || point.toArray().some((value) => Math.abs(value) > 1);
      if (!point) continue;
      label.style.left = `${50 + 50 * point.x}%`;
      label.style.top = `${50 - 50 * point.y}%`;
    }
  }
}
