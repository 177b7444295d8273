import { timingSafeEqual } from 'node:crypto';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { STUDENT_COMMANDS } from '../publish/commands';
import { highlight } from '../publish/html/highlight';
import { studentPage } from '../publish/pages';
import { messageOf } from '../support/errors';
import { hashOf } from '../support/hash';
import { InputError } from '../support/input-error';
import { perform } from './actions';
import { codeOf, handedIn, shownCode } from './code';
import type { Desk } from './desk';
import { Form } from './form';
import { listNamed, stepFrom } from './lists';
import { linkTo, shownResult } from './names';
import { PAGES, frameModel } from './pages';
import { ASSETS, renderApp } from './render';

const MAX_FORM_BYTES = 2 ** 21;

const HEADERS = {
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
};
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'self'";

/**
 * The marking app, under /KEY/. The key is in the path because a cookie would also go to every other port of this
 * computer, where `fairmark play` serves students' code.
 */
export function markingApp(desk: Desk, key: string): Hono {
  const app = new Hono();
  app.use(async (context, next) => {
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
    if (!isAllowed(context, key))
      return context.text('Open the whole address that `fairmark mark` printed.', 403);
    await next();
  });
  app.onError((error, context) => {
    const isOurs = !(error instanceof InputError);
    const message = isOurs ? `fairmark itself failed: ${messageOf(error)}` : error.message.replace('\n', ' ');
    if (context.req.method === 'POST') return context.text(message, isOurs ? 500 : 422);
    return html(
      context,
      renderApp('problem', { title: 'That cannot be shown', message }),
      isOurs ? 500 : 404,
    );
  });

  app.get('/:key', (context) => context.redirect(`/${key}/`));
  for (const [name, { type, read }] of ASSETS)
    app.get(`/:key/${name}`, (context) => context.body(read(), 200, { 'Content-Type': type }));
  for (const [name, modelOf] of Object.entries(PAGES)) {
    app.get(name === 'queue' ? '/:key/' : `/:key/${name}`, (context) =>
      desk.inTurn(() =>
        html(
          context,
          renderApp(name, {
            ...frameModel(desk, name, context.req.query()),
            ...modelOf(desk, context.req.query()),
          }),
        ),
      ),
    );
  }

  app.get('/:key/next', (context) =>
    desk.inTurn(() => {
      const { list: name = 'all', from, way } = context.req.query();
      const list = listNamed(desk, name);
      const next = stepFrom(desk, list, from, way);
      return context.redirect(next ? linkTo(desk, next, encodeURIComponent(name)).link : list.home);
    }),
  );
  app.get('/:key/report', (context) =>
    desk.inTurn(() => {
      const student = desk.byHandle(context.req.query('id') ?? '');
      const code = { sources: shownCode(desk, student), highlight };
      // The page brings a policy of its own.
      return context.html(studentPage(desk.course.run, shownResult(desk, student), STUDENT_COMMANDS, code));
    }),
  );
  // What a repair starts from: the page's own lines may be cut short, or have names blanked out.
  app.get('/:key/source', (context) =>
    desk.inTurn(() => {
      const student = desk.byHandle(context.req.query('id') ?? '');
      const shown = codeOf(desk.course, student)[Number(context.req.query('file'))];
      const file = handedIn(desk.course, student.subject).find(({ origin }) => origin === shown?.origin);
      return file ? context.text(file.text) : context.notFound();
    }),
  );
  const onError = (context: Context): Response =>
    context.text('That is more than the limit of 2 MB. Shorten it.', 413);
  app.post('/:key/act', bodyLimit({ maxSize: MAX_FORM_BYTES, onError }), async (context) => {
    const form = new Form(desk, new URLSearchParams(await context.req.text()));
    return context.text(await desk.inTurn(() => perform(desk, form)));
  });
  return app;
}

function html(context: Context, page: string, status: 200 | 404 | 500 = 200): Response {
  return context.html(page, status, { 'Content-Security-Policy': POLICY });
}

function isAllowed({ req: request }: Context, key: string): boolean {
  const { host, pathname } = new URL(request.url);
  // Another site can point its own name at this address, but the browser then sends that name.
  const isLocal = [host, request.header('Host') ?? host].every((each) =>
    /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(each),
  );
  const origin = request.header('Origin');
  const isOwnPage =
    origin === undefined ? ['GET', 'HEAD'].includes(request.method) : origin === `http://${host}`;
  const digest = (text: string): Buffer => Buffer.from(hashOf([text]));
  return isLocal && isOwnPage && timingSafeEqual(digest(pathname.split('/')[1] ?? ''), digest(key));
}
