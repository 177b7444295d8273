import { TILE_SIZE } from '../../frame';
import type { Colour } from './colour';

/** For a line, from one corner to the other. Otherwise left <= right and top <= bottom. */
export interface Shape extends Colour {
  kind: 'fillRect' | 'drawRect' | 'fillOval' | 'drawOval' | 'drawLine';
  left: number;
  top: number;
  right: number;
  bottom: number;
}

type Span = (y: number, from: number, to: number) => void;

/** Paints the pixels of one tile whose centres the shape covers. Outlines are one pixel wide. */
export function rasterise(pixels: Int32Array, shape: Shape): void {
  const span: Span = (y, from, to) => {
    if (!(y >= 0 && y < TILE_SIZE)) return;
    const [start, end] = [y * TILE_SIZE + within(from), y * TILE_SIZE + within(to)];
    if (shape.alpha === 1) pixels.fill(shape.rgb, start, end);
    else for (let index = start; index < end; index++) pixels[index] = blend(pixels[index] ?? 0, shape);
  };
  if (shape.kind === 'drawLine') return line(shape, span);

  const extent = shape.kind === 'fillOval' || shape.kind === 'drawOval' ? ovalExtent : rectExtent;
  const isOutline = shape.kind === 'drawOval' || shape.kind === 'drawRect';
  for (let y = within(shape.top - 1); y < within(shape.bottom + 2); y++) {
    const outer = extent(shape, y + 0.5, isOutline ? 0.5 : 0);
    const inner = isOutline ? extent(shape, y + 0.5, -0.5) : undefined;
    if (outer && inner) {
      span(y, outer[0], inner[0]);
      span(y, inner[1], outer[1]);
    } else if (outer) span(y, ...outer);
  }
}

function within(coordinate: number): number {
  return Math.min(TILE_SIZE, Math.max(0, Math.round(coordinate)));
}

/** Where a row enters and leaves the shape, once the shape has grown by `margin` on every side. */
function rectExtent(
  { left, top, right, bottom }: Shape,
  y: number,
  margin: number,
): [number, number] | undefined {
  const isInside = y > top - margin && y <= bottom + margin && left - margin < right + margin;
  return isInside ? [left - margin, right + margin] : undefined;
}

function ovalExtent(
  { left, top, right, bottom }: Shape,
  y: number,
  margin: number,
): [number, number] | undefined {
  const [across, down] = [(right - left) / 2 + margin, (bottom - top) / 2 + margin];
  const height = (y - (top + bottom) / 2) / down;
  if (across <= 0 || down <= 0 || Math.abs(height) >= 1) return undefined;
  const half = across * Math.sqrt(1 - height * height);
  return [(left + right) / 2 - half, (left + right) / 2 + half];
}

function line({ left, top, right, bottom }: Shape, span: Span): void {
  const isSteep = Math.abs(bottom - top) > Math.abs(right - left);
  const [start, end, from, to] = isSteep ? [top, bottom, left, right] : [left, right, top, bottom];
  for (let along = within(Math.min(start, end)); along < within(Math.max(start, end)); along++) {
    const across = Math.floor(from + ((along + 0.5 - start) * (to - from)) / (end - start));
    if (isSteep) span(along, across, across + 1);
    else span(across, along, along + 1);
  }
}

function blend(under: number, { rgb, alpha }: Colour): number {
  const channel = (shift: number): number =>
    Math.round(((rgb >> shift) & 255) * alpha + ((under >> shift) & 255) * (1 - alpha)) << shift;
  return channel(16) | channel(8) | channel(0);
}
