import { LANGUAGES } from '../model/language';
import { messageOf } from '../support/errors';
import { listed } from '../support/words';
import { validated } from '../support/validate';
import { itemOf, partsOf } from './data';
import { holdsAny, isDrawn, spelledOut } from './questions';
import { ANY_KINDS, AnySpec } from './schemas/any';
import type { References } from './references';
import type { Manifest } from './schemas/manifest';
import type { Data, Name, Question, Script, Throws, WrittenExpectation, WrittenStep } from './schemas/steps';
import type { ExpectedText } from './schemas/text';

const OF_A_VALUE = ['equals', 'notEquals', 'oneOf', 'contains', 'after'] as const;
const OPTIONS_OF_ANY = {
  decimals: ['number'],
  length: ['text', 'list'],
  distinct: ['text', 'list'],
  sorted: ['text', 'list'],
  counted: ['list'],
};

/** Refuses what a schema cannot: a name that no step gave, and any part of an expectation that would have no effect. */
export class ScriptChecker {
  constructor(
    private readonly references: References,
    private readonly manifest: Manifest,
  ) {}

  check(script: Script | Question, at: string): void {
    if (script.kind === 'calls' || script.kind === 'program') this.drawing(script, at);
    if (script.kind === 'calls')
      script.steps.forEach((step, index) =>
        this.step(step, script.steps.slice(0, index), `${at}/steps/${index}`),
      );
    if (script.kind === 'transcript') this.text(script.output, `${at}/output`);
    if (script.kind !== 'program') return;

    const expect = spelledOut(script.expect);
    const { stdout, stderr, writes = {}, throws, exit } = expect;
    this.typed(script.args ?? null, `${at}/args`);
    this.typed(script.stdin ?? null, `${at}/stdin`);
    this.looseness(expect, ['compare', 'ignoreCase', 'within'], `${at}/expect`);
    this.name(script.main, `${at}/main`);
    this.text(stdout, `${at}/expect/stdout`);
    this.text(stderr, `${at}/expect/stderr`);
    for (const [file, text] of Object.entries(writes)) this.text(text, `${at}/expect/writes/${file}`);
    this.throws(throws, `${at}/expect/throws`);
    if (throws && exit !== undefined) this.refuseBeside(`${at}/expect/exit`, 'throws');
  }

  private drawing(question: Question, at: string): void {
    if (isDrawn(question) && !('visibility' in question))
      this.references.refuse(at, 'holds $any, which only a case of a suite can draw', 'Write the value out.');
    if (question.count !== undefined && !isDrawn(question))
      this.references.refuse(`${at}/count`, 'has nothing to draw', 'Put $any in an input, or remove it.');
  }

  private typed(data: Data, at: string): void {
    this.data(data, [], at);
    const odd = partsOf(data, at).find(({ meaning }) => !['plain', 'list', 'any'].includes(meaning.kind));
    if (odd) this.references.refuse(odd.pointer, 'cannot be typed', 'Give text in quotes, or $any.');
  }

  private any(written: Data, names: readonly string[], at: string): void {
    const spec = validated(AnySpec, written, this.references.file, at);
    const [kind, rival] = ANY_KINDS.filter((each) => each in spec);
    if (kind === undefined)
      this.references.refuse(at, 'does not say what to draw', `Add ${listed(ANY_KINDS, 'or')}.`);
    if (rival !== undefined) this.refuseBeside(`${at}/${rival}`, kind);
    for (const [option, kinds] of Object.entries(OPTIONS_OF_ANY))
      if (option in spec && !kinds.includes(kind)) this.refuseBeside(`${at}/${option}`, kind);
    for (const range of ['integer', 'number', 'length'] as const) {
      const [low = 0, high = low] = [spec[range] ?? []].flat();
      if (low > high) this.references.refuse(`${at}/${range}`, 'runs backwards', 'Put the least first.');
    }
    this.data(spec.oneOf ?? null, names, `${at}/oneOf`);
    if (spec.list === undefined) return;
    if (itemOf(spec.list) === spec.list) this.data(spec.list, names, `${at}/list`);
    else this.any(spec.list, names, `${at}/list`);
  }

  private looseness(expect: object, options: readonly string[], at: string): void {
    const idle = options.find((option) => option in expect && !('reference' in expect));
    if (idle)
      this.references.refuse(`${at}/${idle}`, 'applies only beside "reference"', 'Put it beside the "text".');
  }

  private step(step: WrittenStep, earlier: readonly WrittenStep[], at: string): void {
    const names = earlier.flatMap(({ as }) => as ?? []);
    if (step.do === 'call' || step.do === 'read') {
      if (step.on !== undefined) this.references.known(`${at}/on`, step.on, names, 'object');
      else if (!earlier.some((each) => each.do === 'new'))
        this.references.refuse(at, 'has no object to act on', 'Put a "new" step before it.');
    }
    const args = step.do === 'read' ? [] : (step.args ?? []);
    const expect = spelledOut(step.expect);
    this.data(args, names, `${at}/args`);
    const open = partsOf(args, `${at}/args`).find(
      ({ meaning }) => meaning.kind === 'between' || meaning.kind === 'matches',
    );
    if (open) this.references.refuse(open.pointer, 'is a condition, not a value', 'Use it only in "expect".');
    for (const part of OF_A_VALUE) {
      if (holdsAny(expect[part]))
        this.references.refuse(`${at}/expect/${part}`, 'holds $any', 'Write "expect": "reference".');
      this.data(expect[part] ?? null, names, `${at}/expect/${part}`);
    }
    if (expect.reference && expect.maxSteps !== undefined && (step.times ?? 1) > 1)
      this.references.refuse(
        `${at}/expect/maxSteps`,
        'cannot stand beside both "reference" and "times"',
        'Count the work in one step, and check the answers in another.',
      );
    if ((expect.after?.length ?? 0) > args.length)
      this.references.refuse(
        `${at}/expect/after`,
        'has more items than there are arguments',
        'Give one for each.',
      );
    if (step.do === 'read' && expect.prints !== undefined) this.refuseBeside(`${at}/expect/prints`, 'read');
    this.expectation(expect, `${at}/expect`);
  }

  private expectation(expect: WrittenExpectation, at: string): void {
    const has = (part: keyof WrittenExpectation): boolean => expect[part] !== undefined;
    const compared = OF_A_VALUE.filter((part) => part !== 'contains');
    for (const option of (['within', 'anyOrder', 'asText'] as const).filter(has)) {
      if (!compared.some(has) && !has('reference') && !(option === 'asText' && has('contains')))
        this.references.refuse(
          `${at}/${option}`,
          'has nothing to apply to',
          `Add ${listed(compared, 'or')}, or remove it.`,
        );
    }
    const rivals = [...OF_A_VALUE, 'ends', 'mayThrow'] as const;
    for (const part of has('throws') ? rivals.filter(has) : []) this.refuseBeside(`${at}/${part}`, 'throws');
    if (has('ends') && has('after')) this.refuseBeside(`${at}/after`, 'ends');
    const answers = ['equals', 'throws', 'ends', 'mayThrow'] as const;
    for (const part of has('reference') ? answers.filter(has) : [])
      this.refuseBeside(`${at}/${part}`, 'reference');
    this.looseness(expect, ['compare', 'ignoreCase'], at);
    this.throws(expect.throws, `${at}/throws`);
    this.text(expect.prints, `${at}/prints`);
  }

  private data(data: Data, names: readonly string[], at: string): void {
    for (const { meaning, pointer } of partsOf(data, at)) {
      if (meaning.kind === 'invalid') this.references.refuse(pointer, meaning.cause, meaning.fix);
      if (meaning.kind === 'any') this.any(meaning.spec, names, `${pointer}/$any`);
      if (meaning.kind === 'matches') this.pattern(meaning.pattern, pointer);
      if (meaning.kind === 'ref') this.references.known(pointer, meaning.name, names, 'result');
    }
  }

  private throws(throws: Throws | undefined, at: string): void {
    this.name(throws?.type, `${at}/type`);
    this.text(throws?.message, `${at}/message`);
  }

  private name(name: Name | undefined, at: string): void {
    if (typeof name !== 'object') return;
    const lacking = LANGUAGES.find((language) => this.manifest.languages[language] && !name[language]);
    if (lacking) this.references.refuse(at, `has no name for ${lacking}`, 'Give one for each language.');
  }

  private text(expected: ExpectedText | undefined, at: string): void {
    if (typeof expected !== 'object' || Array.isArray(expected)) return;
    const { text, matches, compare } = expected;
    if (matches === undefined) {
      if (text === undefined) this.references.refuse(at, 'has no "text"', 'Add "text" or "matches".');
      if (compare === 'contains' && [text].flat().join('').trim() === '')
        this.references.refuse(`${at}/text`, 'is empty, so any output contains it', 'Say what must appear.');
      return;
    }
    const rival = (['text', 'compare', 'within'] as const).find((part) => expected[part] !== undefined);
    if (rival) this.refuseBeside(`${at}/${rival}`, 'matches');
    this.pattern(matches, `${at}/matches`);
  }

  private pattern(source: string, at: string): void {
    try {
      new RegExp(source);
    } catch (error) {
      this.references.refuse(
        at,
        `cannot be read (${messageOf(error)})`,
        'Correct it; in JSON, \\d is written \\\\d.',
      );
    }
  }

  private refuseBeside(at: string, other: string): never {
    return this.references.refuse(at, `can have no effect beside "${other}"`, 'Remove one of the two.');
  }
}
