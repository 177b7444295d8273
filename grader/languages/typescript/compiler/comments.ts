import ts from 'typescript';

/** The doc comment just before a declaration, without its stars. */
export function docOf(tree: ts.SourceFile, node: ts.Node): string | null {
  const doc = commentsBefore(tree, node).findLast((comment) => /^\/\*\*(?!\/)/.test(comment));
  return doc === undefined ? null : withoutMarkers(doc);
}

/** The comments between the top of the file and a statement, leaving out those inside other statements. */
export function headerOf(tree: ts.SourceFile, statement: ts.Statement): string {
  return tree.statements
    .filter(({ pos }) => pos <= statement.pos)
    .flatMap((each) => commentsBefore(tree, each))
    .map(withoutMarkers)
    .join('\n');
}

function commentsBefore({ text }: ts.SourceFile, { pos }: ts.Node): string[] {
  // The compiler calls a comment trailing when it shares a line with the token before it.
  const ranges = [
    ...((pos > 0 && ts.getTrailingCommentRanges(text, pos)) || []),
    ...(ts.getLeadingCommentRanges(text, pos) ?? []),
  ];
  return ranges.map((range) => text.slice(range.pos, range.end));
}

function withoutMarkers(comment: string): string {
  if (comment.startsWith('//')) return comment.replace(/^\/+/, '').trim();
  return comment
    .slice(2, -2)
    .split('\n')
    .map((line) => line.trim().replace(/^\*+ ?/, ''))
    .join('\n')
    .trim();
}
