import type { Edit } from './schemas/variants';
import type { SourceTree } from './solutions';

export type EditResult = { kind: 'edited'; files: SourceTree } | { kind: 'invalid'; cause: string };

export function applyEdit(files: SourceTree, edit: Edit): EditResult {
  const { [edit.file]: text, ...others } = files;
  const edited = (changed: SourceTree): EditResult => ({ kind: 'edited', files: { ...others, ...changed } });
  if (edit.write !== undefined) return edited({ [edit.file]: `${joined(edit.write)}\n` });
  if (text === undefined)
    return { kind: 'invalid', cause: `edits ${edit.file}, which is not in the solution` };
  if (edit.remove === true) return edited({});
  if (edit.find === undefined || edit.replace === undefined) {
    if (edit.moveTo !== undefined) return edited({ [edit.moveTo]: text });
    return { kind: 'invalid', cause: 'needs find and replace, write, moveTo or remove' };
  }

  const through = edit.through === undefined ? '' : `[\\s\\S]*?${loosely(edit.through)}`;
  const pattern = new RegExp(loosely(joined(edit.find)) + through, 'g');
  const matches = [...text.matchAll(pattern)].length;
  if (matches === 0 || (matches > 1 && edit.all !== true)) {
    return { kind: 'invalid', cause: `matches ${edit.file} in ${matches} places, not one` };
  }
  const replacement = joined(edit.replace);
  return edited({ [edit.moveTo ?? edit.file]: text.replace(pattern, () => replacement) });
}

function joined(code: string | string[]): string {
  return typeof code === 'string' ? code : code.join('\n');
}

// Reformatting a solution should not break its edits.
function loosely(code: string): string {
  return code.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\s+/g, '\\s+');
}
