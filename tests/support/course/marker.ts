import type { SampleCourse } from './sample-course';
import { markingApp } from '../../../grader/marking/app';
import { Desk } from '../../../grader/marking/desk';

export const ADDRESS = 'http://127.0.0.1:4000/the-key/';

type Fields = Record<string, string | number | string[]>;

/** Somebody with the marking app open on a sample course, without a server or a browser. */
export class Marker {
  private constructor(
    readonly desk: Desk,
    readonly app = markingApp(desk, 'the-key'),
  ) {}

  static async open(sample: SampleCourse, marker: string) {
    return new Marker(await Desk.open(sample.out, { ...sample.surroundings, marker, unconfined: false }));
  }

  async read(page: string) {
    return (await this.app.request(ADDRESS + page)).text();
  }

  handle(id: string) {
    return this.desk.student(id).handle;
  }

  /** A page as it is drawn now, whose forms can be sent later. */
  async tab(id?: string) {
    const html = await this.read(id ? `student?id=${this.handle(id)}` : '');
    const [seen, on] = [/data-seen="(\d+)"/, /data-on="(.*?)"/].map((each) => each.exec(html)?.[1]);
    const send = async (action: string, fields: Fields = {}) => {
      const all = Object.entries({ do: action, seen, on: on ?? [], ...fields });
      const body = new URLSearchParams(
        all.flatMap(([name, value]) => [value].flat().map((each) => [name, String(each)])),
      );
      const headers = { Origin: new URL(ADDRESS).origin };
      const response = await this.app.request(`${ADDRESS}act`, { method: 'POST', body, headers });
      if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
      return response.text();
    };
    return { html, send };
  }

  async on(id: string | undefined, action: string, fields?: Fields) {
    return (await this.tab(id)).send(action, fields);
  }

  async undo() {
    const { html, send } = await this.tab();
    return send('undo', { act: /data-act="(.*?)"/.exec(html)![1] });
  }

  async newItem(text: string, points: string, check = '') {
    await this.on(undefined, 'create', { text, points, check });
    return [...this.desk.course.scheme.items.keys()].at(-1)!;
  }

  /** The score, and the kinds of what holds it. */
  standing(id: string) {
    return this.desk.inTurn(() => {
      const { score, attention } = this.desk.student(id).final;
      return [score, ...attention.filter(({ holdsUpload }) => holdsUpload).map(({ kind }) => kind)];
    });
  }

  /** The id of a student's latest mark of that kind by that marker. */
  markOf(id: string, action: string, by: string) {
    return this.desk.student(id).marks.findLast((mark) => mark.decision.action === action && mark.by === by)!
      .id;
  }
}
