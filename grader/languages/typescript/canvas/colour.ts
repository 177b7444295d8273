import colorString from 'color-string';

export interface Colour {
  rgb: number;
  alpha: number;
}

const FUNCTION = /^(rgb|hsl|hwb)a?\(([^()]*)\)?$/;
const COMPONENT = /^([+-]?(?:\d*\.)?\d+(?:e[+-]?\d+)?)(%|deg|grad|rad|turn)?$/;
const DEGREES: Record<string, number> = { grad: 0.9, rad: 180 / Math.PI, turn: 360 };

/** Undefined for text that a browser would ignore. */
export function parseColour(css: string): Colour | undefined {
  const text = css.trim().toLowerCase();
  const [, space, body] = FUNCTION.exec(text) ?? [];
  if (space === undefined || body === undefined) {
    const [red, green = 0, blue = 0, alpha = 1] = (/^#?\w+$/.test(text) && colorString.get.rgb(text)) || [];
    return typeof red === 'number' ? colourOf([red, green, blue], alpha) : undefined;
  }

  // color-string refuses fractions and the space-separated forms, which computed palettes are full of.
  const parts = body
    .trim()
    .split(body.includes(',') ? /\s*,\s*/ : /\s*\/\s*|\s+/)
    .map((part) => COMPONENT.exec(part));
  if (parts.length < 3 || parts.length > 4 || parts.includes(null)) return undefined;
  const value = (index: number, whole: number): number =>
    Number(parts[index]?.[1]) * (parts[index]?.[2] === '%' ? whole / 100 : 1);
  const alpha = parts.length === 4 ? value(3, 1) : 1;
  if (space === 'rgb') return colourOf([value(0, 255), value(1, 255), value(2, 255)], alpha);
  if (body.includes(',') && (space === 'hwb' || parts[1]?.[2] !== '%' || parts[2]?.[2] !== '%'))
    return undefined;

  const hue = value(0, 360) * (DEGREES[parts[0]?.[2] ?? ''] ?? 1);
  const [second, third] = [clamp(value(1, 100) / 100, 1), clamp(value(2, 100) / 100, 1)];
  const channels = space === 'hsl' ? fromHsl(hue, second, third) : fromHwb(hue, second, third);
  return colourOf(
    channels.map((channel) => channel * 255),
    alpha,
  );
}

function fromHsl(hue: number, saturation: number, lightness: number): number[] {
  return [0, 8, 4].map((offset) => {
    const sector = (((offset + hue / 30) % 12) + 12) % 12;
    return (
      lightness -
      saturation * Math.min(lightness, 1 - lightness) * Math.max(-1, Math.min(sector - 3, 9 - sector, 1))
    );
  });
}

function fromHwb(hue: number, white: number, black: number): number[] {
  return fromHsl(hue, 1, 0.5).map((pure) =>
    white + black >= 1 ? white / (white + black) : pure * (1 - white - black) + white,
  );
}

function colourOf(channels: number[], alpha: number): Colour {
  return {
    rgb: channels.reduce((rgb, channel) => (rgb << 8) | Math.round(clamp(channel, 255)), 0),
    alpha: clamp(alpha, 1),
  };
}

function clamp(value: number, most: number): number {
  return Math.min(most, Math.max(0, value));
}
