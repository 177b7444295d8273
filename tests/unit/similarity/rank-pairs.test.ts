import fc from 'fast-check';
import { intersection, rankPairs } from '../../../grader/similarity/rank-pairs';

const run = (from: number, length: number) => Array.from({ length }, (_, at) => from + at);
const document = (...parts: number[][]) => Uint32Array.from(parts.flat()).sort();
const own = (student: number, length = 100) => run(10_000 + student * 1000, length);
const named = (documents: Uint32Array[], classSize = documents.length) =>
  rankPairs(documents, classSize).pairs.map(({ left, right }) => [left, right]);

test('what most of the class shares is no evidence, however much of the code it is', () => {
  const lecture = run(0, 900);
  const documents = run(0, 20).map((student) => document(student < 12 ? lecture : [], own(student, 50)));
  expect(named(documents)).toEqual([]);
});

test('a copy is found at any distance in a large class', () => {
  const idioms = (student: number) => run((student % 7) * 50, 150);
  const documents = run(0, 1000).map((student) =>
    document(idioms(student), own(student === 997 ? 3 : student)),
  );
  expect(named(documents)[0]).toEqual([3, 997]);
});

test('every member of a ring of forty is in a pair, and nobody else is', () => {
  const ring = run(0, 40).map((member) => member * 5);
  const documents = run(0, 200).map((student) =>
    document(ring.includes(student) ? run(0, 200) : [], own(student, 30)),
  );
  expect(new Set(named(documents).flat())).toEqual(new Set(ring));
});

test('two identical submissions are found in a class of two', () => {
  expect(rankPairs([document(own(1)), document(own(1))], 2).pairs).toEqual([
    { left: 0, right: 1, overlap: 1 },
  ]);
});

test('a few identical lines rank below a long near copy', () => {
  const tiny = document(run(0, 15));
  expect(named([tiny, tiny, document(own(1), own(2, 20)), document(own(1), own(3, 20))])[0]).toEqual([2, 3]);
});

test('earlier work is compared with the class, and not with other earlier work', () => {
  const earlier = [...Array(30).fill(document(own(5))), document(own(1))];
  expect(named([document(own(0)), document(own(1)), ...earlier], 2)).toEqual([[1, 32]]);
});

test('intersection agrees with sets', () => {
  const ascending = fc.uniqueArray(fc.nat(40)).map((numbers) => numbers.sort((a, b) => a - b));
  fc.assert(
    fc.property(ascending, ascending, (a, b) => {
      expect(intersection(a, b)).toEqual(a.filter((number) => b.includes(number)));
    }),
    { seed: 1 },
  );
});
