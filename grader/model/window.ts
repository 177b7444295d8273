import { Type, type Static } from '@sinclair/typebox';
import { closed, oneOf, tagged } from '../support/schema';

export const MAX_WINDOW_SIDE = 2000;

const Name = Type.String({ pattern: '^[A-Za-z_$][\\w$]*$' });
const Side = Type.Integer({ minimum: 1, maximum: MAX_WINDOW_SIDE, description: 'In pixels.' });
const Clear = closed({ do: Type.Literal('clear') }, 'Makes the window white, and the ink black.');

const OpeningStep = tagged('do', [
  closed({ do: Type.Literal('call'), method: Name, args: Type.Optional(Type.Array(oneOf(['graphics']))) }),
  Clear,
]);

const ClickStep = tagged('do', [
  closed({
    do: Type.Literal('call'),
    method: Name,
    args: Type.Optional(Type.Array(oneOf(['x', 'y', 'graphics']))),
  }),
  closed({ do: Type.Literal('set'), field: Name, to: oneOf(['x', 'y']) }),
  Clear,
]);
export type WindowStep = Static<typeof ClickStep>;

export const WindowSpec = closed(
  {
    width: Side,
    height: Side,
    open: Type.Optional(
      Type.Array(OpeningStep, { description: 'What is done to the object when it is shown.' }),
    ),
    click: Type.Optional(Type.Array(ClickStep, { description: 'What is done to it for a click at (x, y).' })),
  },
  'What the provided window does. A Java applet, panel or frame is painted and clicked as AWT would do it instead.',
);
export type WindowSpec = Static<typeof WindowSpec>;
