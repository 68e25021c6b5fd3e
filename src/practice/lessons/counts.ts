import type { Logger } from 'pino';
import type { Clock } from '../../platform/clock.ts';
import { addToDayCount, type CountOf } from '../../platform/store/queries/day-counts.ts';
import type { Store } from '../../platform/store/store.ts';
import { LESSON_NAMES, type LessonName } from './lessons.ts';

type Step = 'opened' | 'solved' | 'skipped';

const nameOf = (lesson: LessonName, step: Step) => `lesson:${lesson}:${step}`;

/** Nothing is stored of a learner, so the host's report has only these counts to go by. */
export class LessonCounts {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  /** It never fails, since a lesson needs no database. */
  async add(lesson: LessonName, step: Step): Promise<void> {
    await this.store
      .write((db) => addToDayCount(db, nameOf(lesson, step), this.clock.now()), false)
      .catch((err) => this.log.warn({ err }, 'A lesson was not counted'));
  }
}

export const lessonsIn = (countOf: CountOf) =>
  LESSON_NAMES.map((lesson, index) => {
    const of = (step: Step) => countOf(nameOf(lesson, step));
    const next = LESSON_NAMES[index + 1];
    const wentOn = next ? countOf(nameOf(next, 'opened')) : of('solved') + of('skipped');
    return {
      lesson,
      opened: of('opened'),
      solved: of('solved'),
      skipped: of('skipped'),
      // Somebody may go on from a lesson that they opened before the first day that is summed.
      stopped: Math.max(0, of('opened') - wentOn),
    };
  });
