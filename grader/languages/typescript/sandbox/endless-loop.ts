import ts from 'typescript';
import { nodesAround, walk, type Unit } from '../compiler/syntax';
import type { Place } from './source-lines';

interface Loop {
  unit: Unit;
  node: ts.Node;
}

/** The innermost loop that every sampled stack was in. One that ends by itself is rarely in them all. */
export function endlessLoop(samples: Place[][]): Place | undefined {
  const [first = [], ...others] = samples.map((places) =>
    places.flatMap((place, depth) =>
      loopsAround(place).map((loop) => ({ ...loop, caller: places[depth + 1]?.position })),
    ),
  );
  // A loop that is seen under two callers has ended in between.
  const common = first.filter(({ node, caller }) =>
    others.every((loops) => loops.some((loop) => loop.node === node && loop.caller === caller)),
  );
  const innermost = samples.at(-1)?.[0];
  const isStill = samples.every((places) => places[0]?.position === innermost?.position);
  // QuickJS knows only the last call that a function made, so a loop without calls shows as a place before it.
  const silent =
    innermost && isStill && loopsAround(innermost).length === 0 ? loopAfter(innermost) : undefined;
  const loop = silent ?? common.find(({ node }) => !ts.isForOfStatement(node)) ?? common[0];
  return loop ? { unit: loop.unit, position: loop.node.getStart(loop.unit.tree) } : innermost;
}

/** Within one function, innermost first. */
function loopsAround({ unit, position }: Place): Loop[] {
  const around = nodesAround(unit.tree, position);
  const inFunction = around.slice(around.findLastIndex(ts.isFunctionLike) + 1);
  return inFunction
    .filter(isLoop)
    .reverse()
    .map((node) => ({ unit, node }));
}

function loopAfter({ unit, position }: Place): Loop | undefined {
  const loops: Loop[] = [];
  walk(nodesAround(unit.tree, position).findLast(ts.isFunctionLike) ?? unit.tree, (node) => {
    if (isLoop(node) && node.end > position) loops.push({ unit, node });
  });
  return loops[0];
}

function isLoop(node: ts.Node): boolean {
  return ts.isIterationStatement(node, false);
}
