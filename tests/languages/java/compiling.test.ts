import { describeWithJdk } from '../../support/tools';
import { call, callStatic, compile, make, results, run } from './runtime';

const CONTROLLER = `import java.io.*;
public class Controller { static void play(Game game, BufferedReader in, PrintStream out) throws Exception {
  for (String line; (line = in.readLine()) != null; ) out.println(game.answer(line)); } }`;
const converse = (...input: string[]) => ({
  op: 'converse' as const,
  className: 'Controller',
  method: 'play',
  args: [{ tag: 'target' as const, target: 'it' }],
  input,
});

describeWithJdk()('compiling Java', () => {
  test('classes that disagree about packages work together, and stray files cost nothing', async () => {
    const program = await compile(
      {
        'hw/game.java': `package edu.cs.hw;
          import javafx.scene.*; import org.junit.Test; import model.Tile; import static util.Words.twice; import java.util.*;
          public class Game { String answer(String line) { return twice(new Tile(line).text) + new Die().roll() + util.Words.END + new Random(1).nextInt(1); } }`,
        'Tile.java': 'class Tile { String text; Tile(String text) { this.text = text; } }',
        'a/Words.java':
          'package util; public class Words { public static final String END = "!"; public static String twice(String s) { return s + s; } }',
        'b/Die.java': 'package dice; class Die { int roll() { return new Random().pick(); } }',
        'b/Random.java': 'package dice; class Random { int pick() { return 6; } }',
        'b/Die copy.java': 'package dice; class Die { int roll() { return 1; } }',
        'Gui.java': 'import javafx.application.Application; public class Gui extends Application {}',
        'Notes.java': 'to do: everything {{{',
        'provided/Controller.java': CONTROLLER,
      },
      { roots: ['Game'] },
    );
    expect(program.problems).toEqual([]);
    expect(program.notes).toEqual([{ message: expect.stringContaining('named Game.java') }]);
    expect((await results(program, [make('Game'), converse('a', 'é')]))[1]).toBe('aa6!0\néé6!0\n');
    expect(
      program.outline.classes
        .filter(({ needed, provided }) => needed && !provided)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(['Die', 'Game', 'Random', 'Tile', 'Words']);
  });

  test('two needed classes may share a name', async () => {
    const program = await compile({
      'Main.java':
        'class Main { static String both() { return new one.Item().name() + new two.Item().name(); } }',
      'one/Item.java': 'package one; public class Item { public String name() { return "1"; } }',
      'two/Item.java': 'package two; public class Item { public String name() { return "2"; } }',
    });
    expect(await results(program, [callStatic('Main', 'both')])).toEqual(['12']);
  });

  test('an error has its file, line and source, and blocks only what depends on it', async () => {
    const program = await compile(
      {
        'Typo.java': 'package p;\n\nclass Typo {\n  int size() { while (true) return cuont; }\n}',
        'Syntax.java': 'class Syntax {\n  int size() { return 1 }\n}',
        'User.java': 'class User { Typo typo; }',
        'Fine.java': 'class Fine { int size() { return 3; } }',
      },
      { roots: ['User', 'Syntax', 'Fine'] },
    );
    expect(program.problems).toEqual([
      {
        kind: 'compile',
        message: 'cannot find symbol (symbol: variable cuont; location: class Typo)',
        location: { file: 'Typo.java', line: 4, source: 'int size() { while (true) return cuont; }' },
      },
      {
        kind: 'compile',
        message: "';' expected",
        location: expect.objectContaining({ file: 'Syntax.java', line: 2 }),
      },
    ]);
    const answers = await run(program, [
      make('User'),
      call('size'),
      make('Syntax'),
      make('Fine'),
      call('size'),
    ]);
    expect(answers).toMatchObject([
      { verdict: 'compile-error', location: { file: 'Typo.java', line: 4 } },
      { verdict: 'compile-error' },
      { verdict: 'compile-error' },
      { kind: 'value' },
      { value: 3 },
    ]);
    expect(program.outline.classes.find(({ name }) => name === 'Syntax')?.members).toMatchObject([
      { name: 'size' },
    ]);
  });

  test('a main method that starts a JavaFX window is left out, but other use of a missing library is for staff', async () => {
    const program = await compile(
      {
        'Game.java':
          'import javafx.util.Pair; class Game { static int one() { return new Pair<>(1, 2).getKey(); } public static void main(String[] a) { Gui.launch(); } }',
        'Gui.java': 'import javafx.application.Application; class Gui extends Application {}',
        'Tile.java': 'import javafx.scene.control.Button; class Tile extends Button {}',
      },
      { roots: ['Game', 'Tile'] },
    );
    expect(await results(program, [callStatic('Game', 'one'), make('Tile')])).toEqual([1, 'unsupported']);
    expect(new Set(program.problems.map(({ location }) => location.file))).toEqual(new Set(['Tile.java']));
  });

  test('a mistake in main is a problem, and the rest of the class still runs', async () => {
    const program = await compile({
      'Sum.java': 'class Sum { static int one() { return 1; }\n static void main(String[] a) { onee(); } }',
    });
    expect(program.problems).toMatchObject([{ location: { line: 2 } }]);
    expect(await results(program, [callStatic('Sum', 'one')])).toEqual([1]);
  });

  test('provided code reaches a misnamed class and method, and is never the problem of the student', async () => {
    const program = await compile(
      {
        'MyGame.java': 'class MyGame { int reply(String line) { return 10 / line.length(); } }',
        'provided/Controller.java': CONTROLLER,
      },
      { roots: ['Game', 'Controller'] },
    );
    expect(program.problems).toEqual([]);
    expect((await results(program, [make('MyGame'), converse('ab')]))[1]).toBe('compile-error');
    const aliases = [{ className: 'MyGame', expected: 'answer', actual: 'reply' }];
    expect((await run(program, [make('MyGame'), converse('ab', '')], { aliases }))[1]).toMatchObject({
      message: 'ArithmeticException: / by zero',
      location: { file: 'MyGame.java' },
      written: '5\n',
    });
  });

  test('a substitute takes the place of a class, even behind the interface of the student', async () => {
    const files = {
      'User.java':
        'package p; class User { static int use() { Sized<String> box = new Box<>(); return box.size(); } }',
      'Box.java':
        'package p; class Box<T> implements Sized<T> { public int size() { return 0; } } interface Sized<T> { int size(); }',
    };
    const text = 'public class Box<E> implements Other<E> { @Override public int size() { return 7; } }';
    const program = await compile(files, { substitute: { className: 'Box', text } });
    expect(await results(program, [callStatic('User', 'use')])).toEqual([7]);
  });

  test('the outline has comments, types and inherited members', async () => {
    const { outline } = await compile({
      'Bag.java': `// Ada Sample
        package p; /* Homework 4 */ import java.util.*;
        /** A bag.
         * @author Ada */
        public class Bag<E> extends Base implements Counted {
          private ArrayList<E> items;
          /** Makes one. */ Bag(char[][] rows, int... more) {}
          public int count() { return 0; }
          @Override
          public String toString() { return ""; }
        }
        abstract class Base { protected static Object peek() { return null; } }
        interface Counted { /** How many. */ int count(); }`,
    });
    expect(outline.classes[0]).toMatchObject({
      name: 'Bag',
      typeParameters: 1,
      supertypes: ['Base', 'Counted'],
      header: 'Ada Sample\nHomework 4\nA bag.\n@author Ada',
      doc: 'A bag.\n@author Ada',
      location: { line: 5 },
      members: [
        {
          name: 'items',
          visibility: 'private',
          type: { kind: 'list', text: 'ArrayList<E>', element: { kind: 'type-parameter' } },
        },
        {
          name: 'constructor',
          doc: 'Makes one.',
          requiredParameters: 1,
          parameters: [{ element: { element: { kind: 'string' } } }, {}],
        },
        { name: 'count', doc: null, inheritsDoc: true },
        { name: 'toString', inheritsDoc: true, location: { line: 10 } },
        { name: 'peek', isStatic: true, declaredIn: 'Base', type: { kind: 'any' } },
      ],
    });
  });

  test('the outline has what a record implies, default methods and inherited comments', async () => {
    const { outline } = await compile({
      'Sum.java': `record Sum(String text) implements Sized {
          /** {@inheritDoc} */ public int size() { return 0; }
          /// Adds up.
          public int total() { return 0; } }
        interface Sized { int size(); default boolean isEmpty() { return size() == 0; } static void other() {} }`,
    });
    expect(outline.classes[0].members).toMatchObject([
      { name: 'text', kind: 'field' },
      { name: 'size', doc: null, inheritsDoc: true },
      { name: 'total', doc: 'Adds up.' },
      { name: 'text', kind: 'method', type: { kind: 'string' }, inheritsDoc: true },
      { kind: 'constructor', parameters: [{ kind: 'string' }] },
      { name: 'isEmpty', declaredIn: 'Sized' },
    ]);
  });

  test('a script engine is a use, and never runs', async () => {
    const program = await compile({
      'Sum.java': `class Sum { static int one() { return 1; } static Object of(String text) {
        try { return new javax.script.ScriptEngineManager().getEngineByName("js").eval(text); }
        catch (javax.script.ScriptException e) { return null; } } }`,
    });
    expect(program.outline.uses[0]).toMatchObject({ kind: 'code-evaluation', member: 'of' });
    expect(await results(program, [callStatic('Sum', 'of', '1'), callStatic('Sum', 'one')])).toEqual([
      'unsupported',
      1,
    ]);
  });

  test('uses come from what the code really does', async () => {
    const { outline } = await compile({
      'Uses.java': `import java.util.*; import static java.lang.System.out;
        class Uses {
          void file() throws Exception { new Scanner(new java.io.File("words")).nextLine(); }
          void keyboard() { new Scanner(System.in); }
          void print() { out.println(); } }`,
      'Driver.java': 'class Driver { void print() { System.out.println(); } }',
    });
    expect(
      outline.uses
        .map(({ member, kind, what, location }) => `${member} ${kind} ${what} ${location.line}`)
        .sort(),
    ).toEqual(['keyboard console-input System.in 4', 'print console-output System.out.println 5']);
  });
});
