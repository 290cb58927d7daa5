// How shapes are painted. Materials are shared, so that changing chunk compiles no shader.

import { GHOST_COLOR } from "../colors";
import type { Appearance } from "../format";

/** "hidden" is the faint outline of a moving shape where scenery is in front of it. */
export type Style = "fixed" | "moving" | "ghost" | "hidden";

/** Later layers are drawn over earlier ones. */
export const LAYERS = { fixed: 0, reached: 1, hidden: 2, moving: 3, ghost: 4 } as const;

const GHOST_OPACITY = 0.38;
const HIDDEN_OPACITY = 0.16;

/** Draws a metre grid on floors, which gives a plain floor a scale and shows motion over it. */
function addFloorGrid(shader: THREE.Shader): void {
  shader.vertexShader = `varying vec3 world;\n${shader.vertexShader}`.replace(
    "#include <project_vertex>",
    "$&\nworld = (modelMatrix * vec4(transformed, 1.0)).xyz;",
  );
  shader.fragmentShader = `varying vec3 world;\n${shader.fragmentShader}`.replace(
    "#include <fog_fragment>",
    `vec2 pixel = max(fwidth(world.xz), 1e-5);
    vec2 away = abs(fract(world.xz - 0.5) - 0.5) / pixel;
    float rule = max(1.0 - min(away.x, away.y), 0.0) * max(1.0 - 5.0 * length(pixel), 0.0);
    float level = step(0.6, abs(dot(normal, viewMatrix[1].xyz)));
    gl_FragColor.rgb *= 1.0 - 0.14 * rule * level;`,
  );
}

export class Materials {
  /** Fixed scenery on the negative side of this is not drawn. */
  readonly cut: THREE.Plane = new THREE.Plane();
  readonly edges: THREE.LineBasicMaterial = new THREE.LineBasicMaterial({
    color: 0x1c2733,
    transparent: true,
    opacity: 0.45,
    clippingPlanes: [this.cut],
  });
  private readonly made = new Map<string, THREE.Material>();

  /** `rgba` is 0xRRGGBBAA. */
  get(style: Style, rgba: number, ghost: boolean, kind: Appearance["kind"]): THREE.Material {
    const key = `${style} ${rgba} ${ghost} ${kind}`;
    const material = this.made.get(key) ?? this.make(style, rgba, ghost, kind);
    this.made.set(key, material);
    return material;
  }

  private make(
    style: Style,
    rgba: number,
    ghost: boolean,
    kind: Appearance["kind"],
  ): THREE.Material {
    let opacity: number = ghost ? GHOST_OPACITY : (rgba & 0xff) / 0xff;
    if (style === "hidden") opacity = Math.min(opacity, HIDDEN_OPACITY);
    const common = {
      color: ghost ? GHOST_COLOR : rgba >>> 8,
      opacity,
      // three.js draws all that is opaque first, whatever its layer.
      transparent: style !== "fixed" || opacity < 1,
      depthWrite: opacity === 1,
      depthFunc: style === "hidden" ? THREE.GreaterDepth : THREE.LessEqualDepth,
      clippingPlanes: style === "fixed" ? [this.cut] : [],
    };
    if (kind === "line") return new THREE.LineBasicMaterial(common);
    const material = new THREE.MeshPhongMaterial({
      ...common,
      specular: 0,
      side: style === "fixed" || kind === "mesh" ? THREE.DoubleSide : THREE.FrontSide,
      flatShading: style === "fixed" || kind === "mesh",
      // Keeps a surface behind its edges, and a ghost behind the shape that it coincides with.
      polygonOffset: style === "fixed" || style === "ghost",
      polygonOffsetFactor: 1,
      polygonOffsetUnits: 1,
    });
    if (style === "fixed") material.onBeforeCompile = addFloorGrid;
    return material;
  }
}
