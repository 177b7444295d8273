import { isBuiltin } from 'node:module';
import ts from 'typescript';
import type { Note, Problem } from '../../../model/results';
import { isDataImport, isRelative, resolveImport } from '../resolve-import';
import { braceProblem } from './braces';
import { MAX_NESTING } from './parse';
import { createProgram } from './program';
import { locationAt, specifiersIn, type Unit } from './syntax';

const MAX_MESSAGE = 600;
/** Later syntax errors are mostly echoes of the first. */
const MAX_SYNTAX_ERRORS = 3;
const MAX_TYPE_ERRORS = 50;

/** import.meta, import attributes and top-level await, which are errors only because we compile to CommonJS. */
const COMMONJS_ONLY = new Set([1343, 1378, 1432, 2441, 2821, 2823, 2836, 2856]);
/** What follows from a value of unknown type, such as a callback's parameter that has none. */
const UNTYPED = new Set([2571, 7006, 7031, 7053, 18046]);
/** A string, comment, template or regular expression that never ends, and so swallows braces. */
const UNTERMINATED = new Set([1002, 1010, 1160, 1161]);
const MISSING_MODULE = new Set([2307, 2580, 2591, 2882]);
const UNKNOWN_NAME = new Set([
  2304, 2503, 2552, 2580, 2581, 2583, 2584, 2591, 2592, 2593, 2662, 2663, 2693, 2749, 2833,
]);
const MENTIONS_ENVIRONMENT =
  /\b(process|window|globalThis|performance|require|set(Timeout|Interval)|clear(Timeout|Interval)|NodeJS|Buffer(Encoding)?|Disposable|using|URL|structuredClone|import\.meta|Symbol\.(asyncD|d)ispose|stackTraceLimit)\b/;

export function syntaxProblems(program: ts.Program, unit: Unit): Problem[] {
  if (unit.tooDeep) {
    const message = `The code nests more than ${MAX_NESTING} levels deep, which is too deep to compile.`;
    return [{ kind: 'compile', message, location: locationAt(unit, 0) }];
  }
  const errors = program.getSyntacticDiagnostics(unit.tree).slice(0, MAX_SYNTAX_ERRORS);
  const brace = errors.length > 0 && !errors.some(({ code }) => UNTERMINATED.has(code)) && braceProblem(unit);
  return brace ? [brace] : errors.map((error) => problemOf('compile', unit, error));
}

export function isAtSameLine({ location: a }: Note | Problem, { location: b }: Note | Problem): boolean {
  return a?.file === b?.file && a?.line === b?.line;
}

/** An error that may only be a gap in the quick libraries is checked again with the full ones. */
export function typeProblems(quick: ts.Program, checked: Unit[], all: Unit[]): Problem[] {
  const errorsIn = (program: ts.Program): { unit: Unit; error: ts.Diagnostic }[] =>
    checked.flatMap((unit) => typeErrors(program, unit).map((error) => ({ unit, error })));

  let errors = errorsIn(quick);
  const inDoubt =
    errors.some(({ error }) => UNKNOWN_NAME.has(error.code)) ||
    (errors.length > 0 && checked.some(usesEnvironment));
  if (inDoubt) errors = errorsIn(createProgram(all, 'full'));
  if (checked.some(importsUntyped(all))) errors = errors.filter(({ error }) => !UNTYPED.has(error.code));
  return errors.slice(0, MAX_TYPE_ERRORS).map(({ unit, error }) => problemOf('type', unit, error));
}

/** The student's editor knows the types of a JSON file or a package, and we do not. */
function importsUntyped(all: Unit[]): (unit: Unit) => boolean {
  const paths = all.map(({ source }) => source.path);
  return ({ tree, source }) =>
    specifiersIn(tree).some(({ text }) => !isBuiltin(text) && !resolveImport(text, source.path, paths));
}

function usesEnvironment({ tree }: Unit): boolean {
  return MENTIONS_ENVIRONMENT.test(tree.text) || specifiersIn(tree).some(({ text }) => !isRelative(text));
}

function typeErrors(program: ts.Program, { tree }: Unit): ts.Diagnostic[] {
  // The student may well have the package or the data file, so its absence here is no error of theirs.
  const isPackage = ({ code, start }: ts.Diagnostic): boolean =>
    MISSING_MODULE.has(code) &&
    specifiersIn(tree).some(
      (each) =>
        each.getStart(tree) === start &&
        (isDataImport(each.text) || !(isRelative(each.text) || isBuiltin(each.text))),
    );
  return program
    .getSemanticDiagnostics(tree)
    .filter((error) => !COMMONJS_ONLY.has(error.code) && !isPackage(error));
}

function problemOf(kind: Problem['kind'], unit: Unit, error: ts.Diagnostic): Problem {
  const message = ts.flattenDiagnosticMessageText(error.messageText, '\n').slice(0, MAX_MESSAGE);
  return { kind, message, location: locationAt(unit, error.start ?? 0) };
}
