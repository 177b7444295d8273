import type { SentRequest } from '../guest/main';

/**
 * The JSON of what the guest is to enqueue. QuickJS takes as long to parse a request as to make a short call, so one that
 * differs from an earlier one only in its arguments is sent as a Repeat.
 */
export function batchOf(requests: readonly SentRequest[]): string {
  const firsts = new Map<string, number>();
  const parts = requests.map((request, index) => {
    // The guest builds arguments in place, so fitted ones can serve only once.
    if (request.fitted) return JSON.stringify(request);
    const args = 'args' in request && request.args.length > 0 ? request.args : undefined;
    const form = JSON.stringify(args ? { ...request, args: [] } : request);
    const first = firsts.get(form);
    if (first !== undefined) return args ? `[${first},${JSON.stringify(args)}]` : first;
    firsts.set(form, index);
    return args ? JSON.stringify(request) : form;
  });
  return `[${parts.join()}]`;
}
