import type { BugKind } from '../../model/creatures.ts';
import { WIDTH, type Food, type FoodKind, type Point } from '../../model/table.ts';

export const looks = ['plain', 'hurt', 'resting', 'guarded', 'dead'] as const;
export type Look = (typeof looks)[number];

export interface Walker extends Point {
  kind: BugKind;
  look: Look;
  /** Radians clockwise from facing down the table. */
  angle: number;
  /** Strides taken: its fraction sets the legs or wings. */
  strides: number;
  /** How well it can be seen, from 0 to 1. */
  light: number;
  /** The share of its taps that it has yet to take. */
  health: number;
  load: FoodKind | undefined;
  letter: string | undefined;
}

/** Something that fades from the table. */
export type Mark = Point &
  (
    | { type: 'splat' | 'flight'; kind: BugKind; angle: number }
    | { type: 'words'; text: string; size: number; bad?: boolean }
    | { type: 'bite'; kind: FoodKind }
    | { type: 'rescue'; kind: FoodKind; to: Point }
    | { type: 'ripple' | 'spark' | 'swat' | 'cheer' }
  );

/** One picture of the table. */
export interface Scene {
  foods: readonly Food[];
  /** The foods that a bug is about to reach. */
  threatened: readonly Food[];
  bugs: readonly Walker[];
  /** Each with how much of its life has gone, from 0 to 1. */
  marks: readonly { mark: Mark; age: number }[];
  /** From -1 to 1: shakes whatever is threatened. */
  tremble: number;
}

/** Large words across the upper half of the table. */
export const banner = (text: string, size: number, y = 200): Mark => ({
  type: 'words',
  text,
  size,
  x: WIDTH / 2,
  y,
});

export const withCountdown = (scene: Scene, count: number): Scene => ({
  ...scene,
  marks: [...scene.marks, { mark: banner(`${count}`, 150), age: 0 }],
});

/** A scene for a picture, with nothing in it but `parts`. */
export const stillScene = (parts: Partial<Scene>): Scene => ({
  foods: [],
  threatened: [],
  bugs: [],
  marks: [],
  tremble: 0,
  ...parts,
});

/** A bug in mid-stride, for a picture. */
export const posed = (
  kind: BugKind,
  x: number,
  y: number,
  angle = 0,
  more: Partial<Walker> = {},
): Walker => ({
  kind,
  look: 'plain',
  x,
  y,
  angle,
  strides: 0.25,
  light: 1,
  health: 1,
  load: undefined,
  letter: undefined,
  ...more,
});
