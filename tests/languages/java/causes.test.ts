import { describeWithJdk } from '../../support/tools';
import { compile } from './runtime';

const STACK = [
  'public class Pile {',
  '    private int size;',
  '    void push(int item,',
  '              String note) {',
  '        if (note.equals("}")) { // {',
  '            size++;',
  '        }',
  '    }',
  '    int size() {',
  '        return size;',
  '    }',
  '}',
];
const changed = (line: number, text: string) =>
  STACK.map((each, at) => (at === line - 1 ? text : each)).join('\n');

describeWithJdk()('the cause of a Java compile error', () => {
  test.each([
    ['no } after an if', changed(7, ''), 5, 'a closing brace } is missing'],
    ['no } after a method', changed(8, ''), 4, 'a closing brace } is missing'],
    ['no } after the class', changed(12, ''), 1, 'a closing brace } is missing'],
    ['a } too many in a method', changed(6, '            size++; }'), 6, 'extra closing brace'],
    ['a } too many at the end', `${STACK.join('\n')}\n  }`, 13, 'extra closing brace'],
    ['no { after a heading', changed(9, '    int size()'), 9, 'an opening brace { is missing'],
    ['no indentation', changed(8, '').replace(/^ +/gm, ''), 9, 'a closing brace } is missing'],
    ['a string that never ends', changed(5, '        if (note.equals("a)) {'), 5, 'unclosed string'],
  ])('%s', async (_, text, line, message) => {
    const { problems, outline } = await compile({ 'Pile.java': text });
    expect(problems[0]).toMatchObject({ kind: 'compile', location: { line } });
    expect(problems[0].message).toContain(message);
    expect(outline.classes.map(({ name }) => name)).toEqual(['Pile']);
  });

  test('a method after the end of its class is a mistake on every JDK', async () => {
    const { problems } = await compile({
      'Pile.java': 'class Pile {\n}\npublic static void main(String[] a) { }',
    });
    expect(problems).toMatchObject([
      { kind: 'compile', message: expect.stringContaining('outside every class') },
    ]);
  });

  test('a class that is absent is named once, and one that lacks its import is told apart', async () => {
    const { problems } = await compile({
      'Game.java': `package com.sample.game; import com.sample.model.Die;
        class Game { Tile one; Tile other = new Tile(); Die die; ArrayList<String> words;
          int size() { return Helper.size() + Count; } }`,
    });
    expect(problems.map(({ kind, message }) => `${kind}: ${message}`)).toEqual([
      expect.stringMatching(/^compile: no class named Die was handed in/),
      expect.stringMatching(/^compile: no class named Tile was handed in/),
      'compile: the class ArrayList is not imported. Add: import java.util.ArrayList;',
      expect.stringMatching(/^compile: no class named Helper was handed in/),
      expect.stringMatching(/^compile: cannot find symbol.*Count/),
    ]);
  });

  test.each([
    ['import javafx.util.Duration; class Game { Duration time; }', 'unsupported'],
    [
      'import javafx.scene.control.*; class Game extends Button { @Override public void fire() {} }',
      'unsupported',
    ],
    ['class Game { javafx.scene.Node node; }', 'unsupported'],
    ['import javafx.scene.*; class Game { int size() { return cuont; } }', 'compile'],
    ['import javax.swing.JFram; class Game { JFram frame; }', 'compile'],
  ])('%s is %s', async (text, kind) => {
    const { problems } = await compile({ 'Game.java': text });
    expect([...new Set(problems.map((problem) => problem.kind))]).toEqual([kind]);
  });
});
