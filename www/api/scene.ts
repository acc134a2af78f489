// A picture as the core describes it. The Rust types of the same names say what each field means.

export interface Point {
  x: number;
  y: number;
}

/** Inks are names in the palette, such as `left-wash`. */
export interface Paint {
  fill: string | null;
  stroke: string | null;
  width: number;
  dashed: boolean;
}

export type Shape =
  | { form: "path"; d: string; paint: Paint }
  | { form: "rect"; x: number; y: number; width: number; height: number; rx: number; paint: Paint }
  | { form: "text"; x: number; y: number; size: number; text: string; ink: string };

export interface SceneNode {
  value: number;
  at: Point;
  half: Point;
  depth: number;
  region: string | null;
  label: string;
  body: Shape[];
  trim: Shape[];
}

export interface Edge {
  value: number;
  from: Point;
  to: Point;
  paint: Paint;
}

export interface Slot {
  value: number;
  isLeft: boolean;
  at: Point;
}

export interface Scene {
  width: number;
  height: number;
  ground: Shape[];
  edges: Edge[];
  nodes: SceneNode[];
  marks: Shape[];
  slots: Slot[];
  isWhole: boolean;
  canZoomIn: boolean;
  canZoomOut: boolean;
}
