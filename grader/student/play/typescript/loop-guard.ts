import ts from 'typescript';

/**
 * Makes every loop report each turn to the page, which ends an endless one. Otherwise the tab would
 * freeze, and could neither show the line nor reload when the student mends it.
 */
export function guardLoops(path: string): ts.TransformerFactory<ts.SourceFile> {
  return (context) => (file) => {
    const { factory } = context;
    const visit = (node: ts.Node): ts.Node => {
      if (!ts.isIterationStatement(node, false)) return ts.visitEachChild(node, visit, context);
      const line = file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1;
      const turn = factory.createCallExpression(factory.createIdentifier('fairmarkLoopTurn'), undefined, [
        factory.createStringLiteral(path),
        factory.createNumericLiteral(line),
      ]);
      const guardBody = (child: ts.Node): ts.Node => {
        const visited = visit(child);
        return child === node.statement && ts.isStatement(visited)
          ? factory.createBlock([factory.createExpressionStatement(turn), visited], true)
          : visited;
      };
      return ts.visitEachChild(node, guardBody, context);
    };
    return ts.visitEachChild(file, visit, context);
  };
}
