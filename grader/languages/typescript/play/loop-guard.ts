import ts from 'typescript';

/**
 * Makes every loop report its start and its turns to `watchLoops`. Otherwise an endless one would freeze the game,
 * which could neither show the line nor reload when the student mends it.
 */
export function guardLoops(path: string): ts.TransformerFactory<ts.SourceFile> {
  return (context) => (file) => {
    const { factory } = context;

    const guard = (node: ts.Statement, turn: ts.Identifier): ts.Statement => {
      if (ts.isLabeledStatement(node)) {
        return factory.updateLabeledStatement(node, node.label, guard(node.statement, turn));
      }
      const call = factory.createExpressionStatement(factory.createCallExpression(turn, undefined, []));
      const guardBody = (child: ts.Node): ts.Node => {
        const visited = visit(child);
        return ts.isIterationStatement(node, false) && child === node.statement && ts.isStatement(visited)
          ? factory.createBlock([call, visited], true)
          : visited;
      };
      return ts.visitEachChild(node, guardBody, context);
    };

    const visit = (node: ts.Node): ts.Node => {
      // A label has to stay directly in front of its loop.
      if (!ts.isIterationStatement(node, true)) return ts.visitEachChild(node, visit, context);
      const line = file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1;
      const turn = factory.createIdentifier('fairmarkTurn');
      const start = factory.createCallExpression(factory.createIdentifier('fairmarkLoop'), undefined, [
        factory.createStringLiteral(path),
        factory.createNumericLiteral(line),
      ]);
      const declaration = factory.createVariableDeclaration(turn, undefined, undefined, start);
      const constant = factory.createVariableDeclarationList([declaration], ts.NodeFlags.Const);
      return factory.createBlock(
        [factory.createVariableStatement(undefined, constant), guard(node, turn)],
        true,
      );
    };
    return ts.visitEachChild(file, visit, context);
  };
}
