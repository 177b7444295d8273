import type { WindowSpec, WindowStep } from '../../model/window';
import type { Language } from '../../model/language';
import { boundMember, type BoundClass } from './binding';

/** The assignment's window, calling what the student clearly meant. */
export class BoundWindow {
  constructor(
    private readonly spec: WindowSpec | undefined,
    private readonly language: Language,
  ) {}

  around(shown: BoundClass | undefined): WindowSpec {
    const { spec, language } = this;
    if (spec === undefined) {
      throw new Error(
        'A play shows a window, but assignment.json has none. Add "window", with a width and a height.',
      );
    }
    const bind = <Step extends WindowStep>(step: Step): Step => {
      const member = step.do === 'call' ? boundMember(shown, step.method) : undefined;
      // A program that may do without the method may have a window of its own, and a helper with a similar name.
      const isMeant = member !== undefined && member.spec.optionalIn?.includes(language) !== true;
      return isMeant ? { ...step, method: member.found.name } : step;
    };
    return { ...spec, open: spec.open?.map(bind), click: spec.click?.map(bind) };
  }
}
