/** What a clock shows, as far as the text says. */
export interface ClockTime {
  readonly hour: number;
  /** Negative in "ten to eight". */
  readonly minute: number;
  /** `words`: "8" or "half past eight". `digits`: "8:30". `padded`: "08:30". `compact`: "0830". */
  readonly form: 'words' | 'digits' | 'padded' | 'compact' | 'am' | 'pm' | 'midnight';
}

export interface WrittenDate {
  readonly year?: number | undefined;
  /** From 1. */
  readonly month?: number;
  readonly day: number;
  readonly isYearFirst?: boolean;
}

export type PartOfDay = 'morning' | 'afternoon' | 'evening' | 'night';

/** One way to understand a text. Each part comes from one phrase, and the phrases may stand in any order. */
export interface Parts {
  readonly clock?: ClockTime;
  readonly partOfDay?: PartOfDay;
  /** A date, or a number of days from today. */
  readonly day?: WrittenDate | number;
  /** From 0 for Monday. */
  readonly weekday?: number;
  /** `next`: in English, "next Friday" may be the first to come or the one in next week. */
  readonly week?: 'next' | 'next-week';
  /** A zone, or a word that may be the abbreviation of one. */
  readonly zone?: string;
}

type Phrase = readonly [pattern: RegExp, read: (...groups: string[]) => Parts | Parts[]];

const phrase = (source: string, read: Phrase[1]): Phrase => [new RegExp(`^(?:${source}) `), read];

const NUMBER = '(\\d\\d?)';
const MINUTES = '([0-5]\\d)';
const HALF = '(?: at)?(?: (am|pm))?';
const DAY_OF_MONTH = `${NUMBER}(?: nth)?`;
const MONTH = 'month=(\\d+)(?: at)?';
const YEAR = '(?: (2\\d{3}))?';

const clock = (hour: string, minute: number, half: string, form: ClockTime['form']): Parts => ({
  clock: { hour: Number(hour), minute, form: half === 'am' || half === 'pm' ? half : form },
});

const inDigits = (hour: string, minute: string, half: string) =>
  clock(hour, Number(minute), half, hour.startsWith('0') ? 'padded' : 'digits');

const date = (year: string, month: string, day: string): Parts => ({
  day: { year: year ? Number(year.padStart(4, '20')) : undefined, month: Number(month), day: Number(day) },
});

const yearFirst = (year: string, month: string, day: string): Parts => ({
  day: { year: Number(year), month: Number(month), day: Number(day), isYearFirst: true },
});

/** Hungarian counts towards the next hour: "fél 8" is 7:30, where "half 8" is 8:30. */
const FRACTIONS = {
  'half-past': 30,
  'quarter-past': 15,
  'quarter-to': -15,
  'half-to': -30,
  'three-quarters-to': -45,
};

const CLOCKS = [
  phrase(`${NUMBER}(?: hour-mark)?${HALF}`, (hour, half) =>
    clock(hour, 0, half, hour.startsWith('0') ? 'padded' : 'words'),
  ),
  phrase(`${NUMBER}[:.]${MINUTES}(?::[0-5]\\d)?(?: hour-mark| hours)?${HALF}`, inDigits),
  phrase(`${NUMBER} hour-mark ${NUMBER}(?: minutes)?${HALF}`, (hour, minute, half) =>
    Number(minute) < 60 ? inDigits(hour, minute, half) : [],
  ),
  phrase(`${NUMBER} ?${MINUTES} (am|pm)`, inDigits),
  phrase(`(\\d\\d)${MINUTES}(?: hour-mark| hours)?`, (hour, minute) =>
    clock(hour, Number(minute), '', 'compact'),
  ),
  ...Object.entries(FRACTIONS).map(([symbol, minute]) =>
    phrase(`${symbol} ${NUMBER}${HALF}`, (hour, half) => clock(hour, minute, half, 'words')),
  ),
  phrase(`([12]?[05])(?: minutes)? (past|to) ${NUMBER}${HALF}`, (minute, way, hour, half) =>
    clock(hour, way === 'to' ? -Number(minute) : Number(minute), half, 'words'),
  ),
  phrase('(?:12 )?noon', () => clock('12', 0, 'pm', 'words')),
  phrase('(?:12 )?midnight', () => clock('0', 0, '', 'midnight')),
];

const DAYS = [
  ...['yesterday', 'today', 'tomorrow', 'day-after-tomorrow'].map((symbol, i) =>
    phrase(symbol, () => ({ day: i - 1 })),
  ),
  phrase('tonight', () => ({ day: 0, partOfDay: 'night' })),
  phrase('(?:later )?(\\d\\d?|one) (days|weeks)(?: later)?', (count, unit) => ({
    day: (count === 'one' ? 1 : Number(count)) * (unit === 'weeks' ? 7 : 1),
  })),
  phrase(`(\\d{4})[./-]${NUMBER}[./-]${DAY_OF_MONTH}`, yearFirst),
  phrase(`(\\d{4}) ${MONTH} ${DAY_OF_MONTH}`, yearFirst),
  phrase(`${NUMBER}[./-]${NUMBER}(?:[./-](\\d{4}|\\d\\d))?(?: nth)?`, (a, b, year) => [
    date(year, a, b),
    date(year, b, a),
  ]),
  phrase(`${MONTH} ${DAY_OF_MONTH}${YEAR}`, (month, day, year) => date(year, month, day)),
  phrase(`${DAY_OF_MONTH} ${MONTH}${YEAR}`, (day, month, year) => date(year, month, day)),
  phrase(`${NUMBER} nth`, (day) => ({ day: { day: Number(day) } })),
  phrase('weekday=(\\d)', (weekday) => ({ weekday: Number(weekday) })),
  ...(['next', 'next-week'] as const).map((week) => phrase(week, () => ({ week }))),
];

const PHRASES = [
  ...CLOCKS,
  ...DAYS,
  ...(['morning', 'afternoon', 'evening', 'night'] as const).map((partOfDay) =>
    phrase(partOfDay, () => ({ partOfDay })),
  ),
  phrase('(?:zone|unknown)=(\\S+)', (zone) => ({ zone })),
  phrase('at', () => ({})),
];

/** Every way to understand all of these symbols. A word that is left over spoils a way, so nothing is skipped unseen. */
export function partsIn(symbols: string, known: Parts = {}): Parts[] {
  if (symbols === '') return [known];
  return PHRASES.flatMap(([pattern, read]) => {
    const [whole, ...groups] = pattern.exec(symbols) ?? [];
    if (!whole) return [];
    return [read(...groups.map((group) => group ?? ''))]
      .flat()
      .filter((parts) => Object.keys(parts).every((key) => !(key in known)))
      .flatMap((parts) => partsIn(symbols.slice(whole.length), { ...known, ...parts }));
  });
}
